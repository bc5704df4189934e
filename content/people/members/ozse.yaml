prefix: Dr.
family_name: Őzse
given_name: Márton
role:
  hu: korábban tudományos munkatárs
  en: Former Research Fellow
active: no
now:
  hu: kutatási vezető, Őrtorony Labs
  en: Head of Research, Őrtorony Labs
portrait: ozse.svg

email: ozse@example.org

bio:
  hu: |
    Őzse Márton építette fel a labor kártevőgyűjteményét és a benne kereső rendszert. A munkát egy
    [spin-off cégben](/#spin-offs) folytatja, és minden tavasszal visszajár egy vendégelőadásra.
  en: |
    Márton Őzse built the lab's malware collection and the system that searches it. He carries the
    work on at a [spin-off](/#spin-offs), and comes back every spring for a guest lecture.
