name:
  hu: A kiberbiztosítás játékelméleti modellje
  en: A game-theoretic model of cyber insurance
tags: [economics]
description:
  hu: |
    Kevesebbet költ-e védelemre az a cég, amelyik biztosítást kötött? Beszállítói hálózatokat
    szimulálsz, és megkeresed azokat a szerződéseket, amelyek mellett a védekezés mindenkinek megéri.
    Valószínűségszámítás kell hozzá, közgazdasági előismeret nem.
  en: |
    Does a company spend less on defence once it is insured? You will simulate supply networks and look for
    contracts under which protection pays for everyone. You need probability theory, but no background in
    economics.
group_size: 1
contact: kormendi
