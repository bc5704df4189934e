-- A ledger as version 1 of the schema left it. Never edit it: every later version has to open it.
create table bonus_migrations (name varchar(255) not null primary key, "timestamp" varchar(255) not null);
insert into bonus_migrations values ('0001-tokens', '2026-09-01T08:00:00.000Z');
create table bonus_migrations_lock (id varchar(255) not null primary key, is_locked integer default 0 not null);
insert into bonus_migrations_lock values ('migration_lock', 0);

create table bonus_tokens (
  hash text not null primary key, course text not null, form text not null, semester text not null,
  label text not null, issued_at text not null, last_day text, time_zone text not null,
  neptun text, redeemed_at text, revoked_at text
);
create index bonus_tokens_term on bonus_tokens (course, semester);

insert into bonus_tokens values
  -- AAAA-AAAA-AAAA-AAAA: used
  ('991204fba2b6216d476282d375ab88d20e6108d109aecded97ef424ddd114706', 'COURSE01', 'COURSE01-EN', '2026-27-1',
   'Első előadás', '2026-09-07T08:00:00.000Z', null, 'Europe/Budapest', 'AB12CD', '2026-09-07T09:00:00.000Z', null),
  -- CCCC-CCCC-CCCC-CCCC: unused
  ('a0105e01d2acd079eeeba226fef186ff3319c53c9222a7ccbd7e53b799f2606e', 'COURSE01', 'COURSE01', '2026-27-1',
   '', '2026-09-07T08:00:00.000Z', null, 'Europe/Budapest', null, null, null),
  -- DDDD-DDDD-DDDD-DDDD: used, then revoked
  ('f8bcf0e76b1bc00e75a0e102d045582b515c34220f30a03da5ad9dcbfec5a2ba', 'COURSE01', 'COURSE01', '2026-27-1',
   '', '2026-09-07T08:00:00.000Z', null, 'Europe/Budapest', 'EF34GH', '2026-09-07T09:00:00.000Z', '2026-09-08T08:00:00.000Z'),
  -- EEEE-EEEE-EEEE-EEEE: expired
  ('d54268dcd56bbcadc0431a065b585606e86f4a8ad637096da655c80b66a4136f', 'COURSE01', 'COURSE01', '2019-20-1',
   '', '2019-09-09T08:00:00.000Z', '2019-09-16', 'Europe/Budapest', null, null, null);
