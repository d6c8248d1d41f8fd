# Home grounds and coach handicaps. An edition includes them switched off, so that a league can
# switch either on.

grounds:
  enabled: false
  tiers:
    - {name: Open field, total_price: 0}
    - {name: Terraces, total_price: 150000, fan_factor: 1, winnings: 10000, slots: 1}
    - {name: Grandstand, total_price: 200000, fan_factor: 2, winnings: 20000, slots: 2}
    - {name: Stadium, total_price: 300000, fan_factor: 3, winnings: 30000, slots: 3}
  facilities:
    roof:
      name: Roof
      price: 50000
      summary: The weather is always perfect.
      weather: Perfect Conditions
    stalls:
      name: Merchandise stalls
      price: 100000
      summary: D3 × 10k more in winnings.
      winnings_dice: D3
      winnings_per_pip: 10000
    beer-stand:
      name: Beer stand
      price: 100000
      summary: A free keg.
      free_inducement: [keg]
    infirmary:
      name: Infirmary
      price: 150000
      summary: A free Wandering Apothecary, or the team's own equivalent.
      free_inducement: [wandering-apothecary, mortuary-assistant, plague-doctor]
    referees-lounge:
      name: Referee's lounge
      price: 150000
      summary: A free bribe.
      free_inducement: [bribe]
  free_inducement_percent: 50

handicap:
  enabled: false
  min_games: 5
  bands:
    - {below: 0.40, gold: 50000}
    - {below: 0.33, gold: 100000}
    - {below: 0.25, gold: 150000}
