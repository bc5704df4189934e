import { useApi, useSite, type Settled } from "labsite/section";
import { useEffect, useState } from "react";
import { fetchResults } from "./fetch-results";
import type { SearchResults } from "./find-entries";
import type { SearchRequest } from "./search-request";

const TYPING_PAUSE_MS = 120;

interface Answered {
  request: SearchRequest;
  results: Settled<SearchResults>;
}

/** The latest answered query. The last results stay while the next load, so the list never blinks. */
export function useLiveResults(query: string): Answered {
  const api = useApi();
  const site = useSite();
  const [answered, setAnswered] = useState<Answered>({
    request: { q: "" },
    results: { status: "ready", value: { groups: [] } },
  });

  useEffect(() => {
    let current = true;
    const settle = (results: Answered["results"]): void => {
      if (current) setAnswered({ request: { q: query }, results });
    };
    const timer = setTimeout(() => {
      fetchResults(api, site, { q: query }).then(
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
