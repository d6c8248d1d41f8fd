# Other words for what the rulesets name in English. Each entry is: the English, then its other spellings.
# They apply to every edition that has the English name or alias, and the preview lists each one that it used.
# A race's words may come in any order and with any ending, so only the forms whose stems differ are listed.
races:
  Amazon: [Amazzoni, Amasoner, Zons]
  Black Orc:
    [Orques Noirs, Orcs Noirs, Orks Noirs, Schwarze Orks, Schwarze Orcs, Orcos Negros, Orkos Negros, Orchi Neri, Orco Nero,
     Svarte Orker, Black Orks]
  Bretonnian: [Bretonnie, Bretonen, Bretonianer, Bretonnianos, Bretonnere]
  Chaos Chosen:
    [Élus du Chaos, Auserwählte des Chaos, Erkorene des Chaos, Elegidos del Caos, Prescelti del Caos, Eletti del Caos,
     Kaos Utvalgte, Caos, Kaos, Chosen]
  Chaos Dwarf:
    [Nains du Chaos, Nains Chaotiques, Chaos Zwerge, Enanos del Caos, Enanos Caóticos, Nani del Caos, Kaos Dverger, Chorfs]
  Chaos Renegade:
    [Renégats du Chaos, Pacte Chaotique, Pacte du Chaos, Chaos Renegaten, Chaos Abtrünnige, Chaos Pakt, Renegados del Caos,
     Pacto del Caos, Rinnegati del Caos, Patto del Caos, Kaos Renegater, Kaos Overløpere, Kaos Pakt, Renegades, Renégats,
     Rinnegati]
  Dark Elf: [Elfes Noirs, Dunkel Elfen, Dunkle Elfen, Elfos Oscuros, Elfi Scuri, Mørke Alver, Svarte Alver, Delfs]
  Dwarf: [Nains, Zwerge, Enanos, Nani, Dverger]
  Elven Union:
    [Union Elfique, Union des Elfes, Elfen Union, Unión Élfica, Elfen Vereinigung, Elfen Bund, Alve Unionen,
     Elfes, Alver, Elfes Pros, Elfes Professionnels, Profi Elfen, Elfos Profesionales, Elfi Professionisti, Proff Alver]
  Goblin: [Gobelins, Gobbos]
  Halfling: [Halfelins, Halblinge, Medianos, Mezzuomini, Mezzuomo, Halvlinger, Hobbits, Flings]
  High Elf: [Hauts Elfes, Hoch Elfen, Altos Elfos, Høye Alver]
  Human: [Humains, Menschen, Umani, Mennesker]
  Imperial Nobility:
    [Noblesse Impériale, Imperialer Adel, Adel des Imperiums, Nobleza Imperial, Nobiltà Imperiale, Nobili Imperiali,
     Keiserlig Adel, Nobility, Noblesse, Nobleza, Nobiltà]
  Khorne: [Daemons of Khorne, Démons de Khorne, Khorne Dämonen, Élus de Khorne, Elegidos de Khorne]
  Lizardmen:
    [Hommes-Lézards, Echsen Menschen, Hombres Lagarto, Uomini Lucertola, Uomo Lucertola, Øgle Menn, Øgle Mann, Øgle Folk,
     Lizards, Lézards, Echsen, Lagartos, Lucertole, Lucertoloni, Øgler]
  Necromantic Horror:
    [Horreurs Nécromantiques, Nécromantiques, Nécromants, Nécromanciens, Nekromanten, Nekromantische Schrecken,
     Nekromantischer Horror, Nekromantische, Nigromantes, Nigrománticos, Horrores Nigrománticos, Orrori Necromantici,
     Orrori Negromantici, Negromanti, Negromantici, Nekromantiske Redsler, Nekromantiske, Necro, Nekro]
  Norse: [Nordiques, Norsca, Nordmänner, Nordmann, Nórdicos, Norreni, Norrøne]
  Nurgle: [Pourris de Nurgle, Putrefactos de Nurgle, Podridos de Nurgle]
  Ogre: [Oger]
  Old World Alliance:
    [Alliance du Vieux Monde, Vieux Monde, Allianz der Alten Welt, Alte Welt, Alianza del Viejo Mundo, Viejo Mundo,
     Alleanza del Vecchio Mondo, Vecchio Mondo, Den Gamle Verdens Allianse, Old World, OWA]
  Orc: [Orques, Orks, Orchi, Orchetti]
  Shambling Undead:
    [Morts-Vivants, Morts Ambulants, Morts-Vivants Ambulants, Morts-Vivants Titubants, Untote, Schlurfende Untote,
     Wandelnde Untote, No Muertos, Muertos Vivientes, No Muertos Tambaleantes, Non Morti, Non Morti Barcollanti,
     Morti Viventi, Vandøde, Udøde, Levende Døde]
  Simyin: [Singes, Affen, Simios, Scimmie, Aper]
  Snotling: [Morveux, Snotlingos, Snots]
  Tomb Kings:
    [Rois des Tombes, Rois des Tombes de Khemri, Gruft Könige, Gruft Könige von Khemri, Reyes Funerarios,
     Reyes Funerarios de Khemri, Reyes de las Tumbas, Re dei Sepolcri, Re dei Sepolcri di Khemri, Re delle Tombe, Grav Konger]
  Underworld Denizens:
    [Bas-Fonds, Habitants des Bas-Fonds, Unterwelt, Bewohner der Unterwelt, Inframundo, Habitantes del Inframundo,
     Moradores del Inframundo, Submundo, Bajos Fondos, Abitanti del Sottosuolo, Sottosuolo, Abitanti del Sottomondo,
     Sottomondo, Bassifondi, Underverden]
  Vampire: [Vampyrer, Vamps]
  Wood Elf:
    [Elfes Sylvains, Elfes des Bois, Wald Elfen, Elfos Silvanos, Elfos del Bosque, Elfi dei Boschi, Skog Alver, Skogs Alver,
     Woodies]
# What FUMBBL, tournament lists and other editions call the things that are hired for one match.
hired:
  [Biased Ref, Biased Referee, Bloodweiser Babes, Bloodweiser Kegs, Blitzer's Best Kegs, Bugman's XXXXXX, Cards, Chef,
   Extra Training, Halfling Master Chef, Igor, Inducements, Infamous Coaching Staff, Infamous Staff, Keg, Kegs, Mascot,
   Master Chef, Mortuary Assistant, Part-time Assistant Coaches, Part-time Coach, Plague Doctor, Prayers, Prayers to Nuffle,
   Riotous Rookies, Team Mascot, Temp Agency Cheerleaders, Temp Cheerleader, Throw a Rock, Wandering Apo,
   Wandering Apothecaries, Weather Mage, Wizard]
# Single words of a position's name.
position_words:
  lineman: [linewoman, linemen, linewomen, line, lino, troisquart, troisquarts, feldspieler, línea, linjemann, linjespiller]
  thrower: [lanceur, werfer, lanzador, kaster]
  catcher: [receveur, fänger, receptor, mottaker]
  runner: [coureur, läufer, corredor, løper]
  blocker: [bloqueur, bloqueador, blokker]
  ogre: [oger, ogro]
  goblin: [gobelin]
  skeleton: [squelette, skelett, esqueleto, skjelett]
  mummy: [momie, mumie, momia]
  ghoul: [goule, ghul, necrófago]
  treeman: [hommearbre, baummensch]
  minotaur: [minotaure, minotaurus, minotauro]
  werewolf: [loupgarou, werwolf, varulv]
skills:
  Accurate: [Précision, Zielsicher, Precisión]
  Block: [Blocage, Blocken, Placar, Blokk]
  Break Tackle: [Esquive en Force, Abrirse Paso]
  Catch: [Réception, Fangsicher, Atrapar]
  Claws: [Griffes, Klauen, Garras]
  Dauntless: [Intrépide, Intrépidité, Unerschrocken, Agallas]
  Dirty Player: [Joueur Déloyal, Jugar Sucio, Juego Sucio]
  Diving Tackle: [Tacle Plongeant, Placaje Heroico]
  Dodge: [Esquive, Ausweichen, Esquivar]
  Fend: [Parade, Abwehren, Zafarse]
  Frenzy: [Frénésie, Raserei, Furia]
  Guard: [Garde, Unterstützen, Defensa]
  Horns: [Cornes, Hörner, Cuernos]
  Jump Up: [Rétablissement, Aufspringen, En Pie de un Salto]
  Kick: [Frappe Précise, Kicken, Patada]
  Leader: [Chef, Anführer, Líder]
  Leap: [Saut, Springen, Saltar]
  Loner: [Solitaire, Einzelgänger, Solitario]
  Mighty Blow: [Châtaigne, Knochenbrecher, Golpe Mortífero, MB]
  Nerves of Steel: [Nerfs d'Acier, Nerven aus Stahl, Nervios de Acero, NoS]
  Pass: [Passe, Wurfsicher, Pasar]
  Regeneration: [Régénération, Regeneración, Regen]
  Sidestep: [Glissade Contrôlée, Echarse a un Lado]
  Stand Firm: [Stabilité, Standfest, Mantenerse Firme]
  Strip Ball: [Arracher le Ballon, Ball Entreißen, Robar Balón]
  Stunty: [Minus, Escurridizo]
  Sure Feet: [Équilibre, Pies Firmes]
  Sure Hands: [Prise Sûre, Dextérité, Ballgefühl, Manos Seguras]
  Tackle: [Tacle, Placaje Defensivo]
  Thick Skull: [Crâne Épais, Cabeza Dura]
  Throw Team-mate: [Lancer de Coéquipier, Mitspieler Werfen, Lanzar Compañero, TTM]
  Wrestle: [Lutte, Wrestling, Forcejear, Forcejeo]
