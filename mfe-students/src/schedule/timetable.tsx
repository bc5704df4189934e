import { Notice, PagePart, plain, Text } from "labsite/section";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { distinctChoices, type Filter } from "../filter/filter";
import { FilterBar } from "../filter/filter-bar";
import { SCHEDULE_PATH } from "../paths";
import { filterRooms } from "./filter-rooms";
import { RoomTable } from "./room-table";
import type { Room, Row, Schedule } from "./schedule";

function bookedRows(rooms: Room[]): Row[] {
  return rooms.flatMap(({ rows }) => rows).filter(({ kind }) => kind !== "break");
}

export function Timetable({
  schedule: { rooms, separator },
  filter,
}: {
  schedule: Schedule;
  filter: Filter;
}): ReactNode {
  const { t } = useTranslation();
  const booked = bookedRows(rooms);
  if (booked.length === 0) return <Notice>{t("schedule.none")}</Notice>;

  const shown = filterRooms(rooms, filter);
  // The choices double as the key to the table's initials.
  const choices = booked
    .flatMap(({ supervisors }) => supervisors)
    .map(({ id, name, initials }) => ({ id, label: `${plain(name)} (${initials})` }));

  return (
    <>
      <FilterBar
        path={SCHEDULE_PATH}
        filter={filter}
        choices={distinctChoices(choices)}
        texts="schedule.filter"
        shown={bookedRows(shown).length}
        total={booked.length}
      />
      {shown.map((room) => (
        <PagePart key={room.id} id={room.id} title={<Text value={room.name} />}>
          <RoomTable room={room} separator={separator} />
        </PagePart>
      ))}
    </>
  );
}
