family_name: Okafor
given_name: Amara
given_name_first: yes
role:
  hu: doktorandusz
  en: PhD Student
position: 6
portrait: okafor.svg

email: okafor@example.org
office: I.414

bio:
  hu: |
    Amara Okafor Lagosban szerzett villamosmérnöki diplomát, majd három évig egy
    internetszolgáltatónál dolgozott. Doktori kutatásában [Szőllősi Gergő](/member/szollosi)
    vezetésével azt vizsgálja, mi tudható meg egy hálózat fertőzött eszközeiről a titkosított
    forgalom visszafejtése nélkül.
  en: |
    Amara Okafor took her degree in electrical engineering in Lagos, then worked for an internet
    provider for three years. Her doctoral research, supervised by [Gergő
    Szőllősi](/member/szollosi), asks what can be learned about a network's infected devices without
    decrypting their traffic.

courses: [VIHIMA23]
