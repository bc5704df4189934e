# Taught in English, so only the tile on the course grid needs Hungarian text.

name: { hu: IT-biztonság (angol nyelven), en: IT Security (in English) }
type: bsc
semester: spring
lang: en
icon: globe

description:
  hu: Az IT-biztonság tárgy angol nyelvű kurzusa, külföldi és magyar hallgatóknak.
  en: The English-language edition of IT Security, for international and Hungarian students alike.

topics:
  - cryptography
  - software security
  - networks
  - privacy

goal: You get a tour of the main fields of IT security, each from someone who does research in it. The aim
  is that you notice a risk in your own systems in time, and know where to look for the answer.

materials: Slides appear on [the course's e-learning page](https://courses.example.org/vihiac07-en) on the
  day of the class. Redeem the tokens that you earn in class on the [bonus point
  form](/education/VIHIAC07-EN/bonus).

requirements:
  - period: During the semester
    task: Two homework assignments and a mid-term test, each with at least 40%.
  - period: Exam period
    task: A written exam, which makes up 60% of the grade.

schedule:
  lecture:
    - time: Thursday 10:15-12:00
      place: I.B027

consultation: After class, or by appointment with [the course's coordinator](/member/varhelyi).

timetable:
  - date: 2027-02-11
    topic: "Basic concepts: risk, attacker, defence"
    lecturer: varhelyi
  - date: 2027-02-18
    topic: Symmetric cryptography
    lecturer: halmai
  - date: 2027-02-25
    topic: Public-key cryptography
    lecturer: halmai
  - date: 2027-03-04
    topic: Authentication and passwords
    lecturer: varhelyi
  - date: 2027-03-11
    topic: Memory errors
    lecturer: fuzesi
  - date: 2027-03-18
    topic: Web security
    lecturer: fuzesi
  - date: 2027-03-25
    topic: Malware
    lecturer: varhelyi
  - date: 2027-04-01
    topic: Spring break
    holiday: yes
  - date: 2027-04-08
    topic: Mid-term test
    lecturer: varhelyi
    exam: yes
  - date: 2027-04-15
    topic: Network security
    lecturer: okafor
  - date: 2027-04-22
    topic: Vehicles and embedded devices
    lecturer: gyorffy
  - date: 2027-04-29
    topic: Privacy
    lecturer: szucs
  - date: 2027-05-06
    topic: The security of artificial intelligence
    lecturer: szucs
  - date: 2027-05-13
    topic: What is security worth?
    lecturer: kormendi
  - date: 2027-05-20
    topic: Review
    lecturer: varhelyi

homeworks:
  - name: Cryptography puzzles
    description: Recover five badly encrypted messages.
    deadlines: 2027-03-21 23:59
    late_deadline: 2027-03-28 23:59
  - name: Web challenges
    description: Capture the flags on the practice server and say how you would fix each flaw.
    deadlines: 2027-05-02 23:59
    late_deadline: 2027-05-09 23:59

exams:
  - type: First exam
    date: 2027-06-01 13:00-14:30
    place: I.B027
  - type: Second exam
    date: 2027-06-08 13:00-14:30
    place: I.B027
  - type: Third exam
    date: 2027-06-22 13:00-14:30
    place: I.B027

readings:
  - topic: Required
    items:
      - "[Lecture notes](https://courses.example.org/vihiac07-en/notes)"
  - topic: Recommended
    items:
      - "[Sample questions with answers](https://courses.example.org/vihiac07-en/further)"
