# Faults that the shipped rulesets once had, oldest first. Add to the end, and raise `errata` in bb2025.yaml and
# crp.yaml, which counts them. A league takes the book's value at each place where it still has the faulty one.
# A place that `was` does not name had no value, and * stands for every key.
errata:
  - summary: stars have their keywords
    books: [torshov, bb2025]
    places: [stars.*.keywords]
  - summary: the plague raises a Rotter for any team
    books: [bb2020, bb2016, crp]
    places: [raising.*.race]
  - summary: a player with Ball & Chain cannot learn Leap
    books: [bb2016, crp]
    places: [skills.Leap.incompatible_with, skills.Ball & Chain.incompatible_with]
    was:
      skills.Ball & Chain.incompatible_with: [Diving Tackle, Frenzy, Kick-Off Return, Pass Block, Shadowing]
  - summary: a player is Experienced, and can buy a first advancement, at 6 SPP earned
    books: [blitz-bowl]
    places: [advancement.experienced_at]
