prefix: Dr.
family_name: Berényi
given_name: Flóra
role:
  hu: korábban tudományos munkatárs
  en: Former Research Fellow
active: no
now:
  hu: technológiai igazgató, Lakat Cloud
  en: Chief Technology Officer, Lakat Cloud
portrait: bereny.svg

email: bereny@example.org

bio:
  hu: |
    Berényi Flóra a megosztott, titkosított mappák kulcskezeléséről írta a diplomamunkáját. A hozzá
    készült prototípusból nőtt ki a labor végpontok között titkosított tárhelyet kínáló [spin-off
    cége](/#spin-offs).
  en: |
    Flóra Berényi wrote her master's thesis on key management for shared encrypted folders. Its prototype
    grew into the lab's [spin-off](/#spin-offs) for end-to-end encrypted storage.
