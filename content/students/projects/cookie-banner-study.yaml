name:
  hu: Mit ér az elutasítás gomb?
  en: What does the Reject button do?
tags: [privacy, economics]
description:
  hu: |
    Automatizált böngészővel megméred, hogy a leglátogatottabb hazai oldalak követnek-e azután is, hogy a
    látogató elutasította a sütiket. Az eredményt összeveted az oldalak üzleti modelljével: kinek éri
    meg betartani a szabályt?
  en: |
    With an automated browser you will measure whether the country's most visited sites go on tracking a visitor
    who has refused cookies. Then you set the results against each site's business model: who finds it worthwhile
    to comply?
group_size: 1-2
contact: kormendi
