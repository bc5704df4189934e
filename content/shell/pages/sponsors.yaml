partners:
  logos:
    - name: Sólyom Mobility
      image: logos/solyom.svg
      link: https://solyom.example.org/
      text:
        hu: Tesztautót ad a járműbiztonsági kutatásainkhoz, és évente két doktori ösztöndíjat támogat.
        en: Lends us a test car for our vehicle security research, and funds two PhD scholarships a year.
    - name: Hullám Energy
      image: logos/hullam.svg
      link: https://hullam.example.org/
      text:
        hu: Felszerelte az ipari vezérlőlaborunkat, és támogatja a hallgatói versenycsapatunkat.
        en: Equipped our industrial control lab, and supports our student competition team.
