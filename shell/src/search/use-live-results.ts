import { useApi, useSite, type Settled } from "labsite/section";
import { useEffect, useState } from "react";
import { fetchResults } from "./fetch-results";
import type { SearchResults } from "./find-entries";

const TYPING_PAUSE_MS = 120;

interface Answered {
  query: string;
  results: Settled<SearchResults>;
}

/** The latest answered query. The last results stay while the next load, so the list never blinks. */
export function useLiveResults(query: string): Answered {
  const api = useApi();
  const site = useSite();
  const [answered, setAnswered] = useState<Answered>({
    query: "",
    results: { status: "ready", value: { groups: [] } },
  });

  useEffect(() => {
    let current = true;
    const settle = (results: Answered["results"]): void => {
      if (current) setAnswered({ query, results });
    };
    const timer = setTimeout(() => {
      fetchResults(api, site, query).then(
        (value) => settle({ status: "ready", value }),
        () => settle({ status: "failed" }),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [api, site, query]);

  return answered;
}
