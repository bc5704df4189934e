import { joinList, joinName, listSeparator, searchTerms } from ".";

const finds = (query, text) =>
  searchTerms(query).every((typed) => searchTerms(text).some((term) => term.startsWith(typed)));

test.each([
  ["Wierzbolt Oster Duric", "Wierzbołt, Øster, Đurić"],
  ["hamrun strasse", "Ħamrun Straße"],
  ["ασφαλειας", "ΑΣΦΆΛΕΙΑΣ"],
  ["елка", "Ёлка"],
  ["שלום", "שָׁלוֹם"],
  ["احمد", "أَحْمـــد"],
  ["安全", "车载网络安全研究"],
  ["车载安全", "车载网络安全研究"],
  ["セキュリティ", "車載ネットワークセキュリティの研究"],
  ["ﾈｯﾄ", "車載ネットワーク"],
  ["5G", "ローカル5Gの研究"],
  ["보안", "차량 보안은 중요하다"],
  ["ปลอดภัย", "ความปลอดภัยของเครือข่าย"],
])("%s finds %s", (query, text) => {
  expect(finds(query, text)).toBe(true);
});

test.each([
  ["安心", "车载网络安全研究"],
  ["トネ", "車載ネットワーク"],
  ["C++", "C and C#"],
])("%s does not find %s", (query, text) => {
  expect(finds(query, text)).toBe(false);
});

test.each([
  ["林", "青岚", "林青岚"],
  ["佐々木", "さくら", "佐々木さくら"],
  ["山田", "エリカ", "山田エリカ"],
  ["김", "민수", "김민수"],
  ["スミス", "ジョン", "ジョン・スミス"],
  ["Hayashi", "Yuki", "Yuki Hayashi"],
  ["Wulandari", undefined, "Wulandari"],
])("%s, %s is written %s", (family, given, name) => {
  expect(joinName(family, given)).toBe(name);
});

test("a list follows its language, and English where Intl lacks that", () => {
  expect(["en", "en-US", "de", "ja", "tlh"].map((lang) => joinList(["A", "B", "C"], lang))).toEqual([
    "A, B and C",
    "A, B, and C",
    "A, B und C",
    "A、B、C",
    "A, B and C",
  ]);
  expect(["en", "zh-Hans", "ar"].map(listSeparator)).toEqual([", ", "、", "، "]);
});
