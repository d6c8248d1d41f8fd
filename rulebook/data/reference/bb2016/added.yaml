skills:
  Disposable:
    summary: The price paid for this player is left out of team value.
    sources: [fumbbl]
  Kick Team-Mate:
    summary: >-
      On a Blitz, may kick an adjacent team-mate who has Right Stuff in place of the block. They fly D6 or 2D6 squares
      straight away from the kicker, and then scatter three times.
    details:
      - The coach chooses one die or two before rolling.
      - A double means no flight but an injury roll, on which Stunned is a knock-out. A ball that they held bounces.
      - The landing is as for Right Stuff, at -1 after a flight of 6 to 8 squares and -2 after 9 or more.
      - Only the square where they end up counts as entered.
      - Leaving the pitch knocks them out. A ball that they held is thrown in from the last square that they crossed.
      - A player whom they land on is knocked down and takes an armour roll, even if already prone or stunned.
      - They then scatter on until they find an empty square or the crowd, and hit nobody else.
    sources: [fumbbl]
    odds: {kick-team-mate: {}}
  Monstrous Mouth:
    summary: Re-rolls a failed catch, hand-off or interception, and is immune to Strip Ball.
    sources: [skill-list]
    odds: {agility: {test: accurate_catch, reroll: sure}}
  Swarming:
    summary: After the teams set up for a drive, D3 reserves with this skill may join in, even beyond the usual 11.
    details:
      - The wide zones and the line of scrimmage are closed to them.
    sources: [fumbbl]
    odds: {swarming: {}}
  Swoop:
    summary: When thrown, is steered with the throw-in template instead of scattering at random, and has +1 to land.
    details:
      - For each scatter, their coach points the template at either end or either sideline. A D6 moves them one square.
      - Stunty no longer lets them ignore tackle zones when they dodge.
    sources: [skill-list]
    odds: {swoop: {}, throw-team-mate: {landing_modifier: 1}}
  Timmm-ber!:
    summary: When rolling to stand up, has +1 for each adjacent, standing team-mate who is in no opposing tackle zone.
    details:
      - The roll needs a 4+, and a natural 1 always fails.
      - Helping is not an action, and a team-mate who has already acted can do it.
    sources: [skill-list, fumbbl]
    odds: {timmm-ber: {}}
  Weeping Dagger:
    summary: When their block leaves an opponent Badly Hurt, a 4+ on a D6 makes that opponent miss the next game too.
    details:
      - It goes by the final casualty roll, 11 to 38, after any re-roll.
      - It does nothing outside a league.
    sources: [skill-list, fumbbl]
    odds: {weeping-dagger: {}}
calculators:
  kick-team-mate:
    title: Kick Team-Mate
    note: The distance is before the three scatters.
    inputs:
      kick: {label: Kick, options: {short: Short (D6), long: Long (2D6)}, default: long}
    steps:
      - {when: kick == 'short', roll: near, label: Short kick}
      - {when: kick == 'long', roll: far, dice: 2D6, label: Long kick}
      - {let: squares, be: near + far}
      - {when: squares == 1, say: Flies 1 square}
      - {when: not far_double and squares <= 5, say: "Flies {squares} squares"}
      - {when: not far_double and squares <= 8, say: "Flies {squares} squares, with -1 to land"}
      - {when: not far_double, say: "Flies {squares} squares, with -2 to land"}
      - {say: Is hurt by the kick}
  swarming:
    title: Swarming
    steps:
      - {roll: players, dice: D3, label: Swarming}
      - {when: players == 1, say: 1 extra player}
      - {say: "{players} extra players"}
  swoop:
    title: One square of a Swoop
    steps:
      - {roll: die, label: Direction}
      - {when: die <= 2, say: Veers to the left}
      - {when: die <= 4, say: Goes straight ahead}
      - {say: Veers to the right}
  timmm-ber:
    title: Timmm-ber!
    inputs:
      helpers: {label: Team-mates who help, high: 8, default: 1}
    steps:
      - {let: needed, be: "max(2, 4 - helpers)"}
      - {roll: die, label: Standing up, fails: die < needed}
      - {when: die >= needed, say: Stands up}
      - {say: Stays down}
  weeping-dagger:
    title: Weeping Dagger
    note: It starts from a Badly Hurt result.
    steps:
      - {roll: die, label: Weeping Dagger}
      - {when: die < 4, say: Is only Badly Hurt}
      - {say: Misses the next game}
