format: 1
name: Matched Play
version: 2025 rulebook
ruleset: bb2025
confidence: >-
  Two transcriptions of the rulebook agree: BBBase and Blood Bowl Sideline. Only the second gives the list of Mega-
  stars and a tier for Slann. The book lets the organiser set the team gold, and 1,150k is the middle one of its
  three usual sums.

skill_unit: points
skills:
  primary: 1
  secondary: 2
  max_per_player: 1
  max_elite_copies: 4

tiers:
  - number: 1
    races:
      [Amazon, Chaos Dwarf, Dark Elf, High Elf, Lizardmen, Norse, Old World Alliance, Underworld Denizens, Wood Elf]
    packages:
      - {team_gold: 1150000, skill_purse: 6, max_secondaries: 1, max_stars: 1}
  - number: 2
    races:
      [Bretonnian, Dwarf, Elven Union, Human, Imperial Nobility, Necromantic Horror, Orc, Shambling Undead, Skaven,
       Slann, Tomb Kings, Vampire]
    packages:
      - {team_gold: 1150000, skill_purse: 8, max_secondaries: 2, max_stars: 2}
  - number: 3
    races: [Black Orc, Chaos Chosen, Chaos Renegade, Khorne, Nurgle]
    packages:
      - {team_gold: 1150000, skill_purse: 9, max_secondaries: 3, max_stars: 2}
  - number: 4
    races: [Gnome, Goblin, Halfling, Ogre, Snotling]
    packages:
      - {team_gold: 1150000, skill_purse: 10, max_secondaries: 4, max_stars: 2}

stars:
  classes:
    - name: Mega-star
      stars:
        [Griff Oberwald, Hakflem Skuttlespike, H'thark the Unstoppable, Ivan 'the Animal' Deathshroud,
         Morg 'n' Thorg]
      tax: 4
      max: 1
    - name: Star
      tax: 2
