# German, model-translated. The English file has the notes for translators.

## The language

language-name = Deutsch
language-choice = german
language-discord-locales = de

## Words that people type

typed-dragon = Drache Drachen
typed-bird = Vogel Vögel Voegel
typed-sun = Sonne Sonnen
typed-sword = Schwert Schwerter Säbel Saebel
typed-blank = leer leere leeres leeren Leerfeld Leerfelder
typed-anzen = Mitte Zentrum
typed-horizontal = waagerecht waagrecht seitwärts seitwaerts
typed-vertical = senkrecht vertikal
typed-diagonal = schräg schraeg
typed-forwards = vorwärts vorwaerts vor vorn vorne
typed-backwards = zurück zurueck rückwärts rueckwaerts hinten
typed-up = hoch oben rauf hinauf aufwärts aufwaerts
typed-down = runter unten hinunter abwärts abwaerts
typed-right = rechts
typed-left = links
typed-1 = ein eins eine einen
typed-2 = zwei zwo
typed-3 = drei
typed-4 = vier
typed-5 = fünf fuenf
typed-6 = sechs
typed-7 = sieben
typed-8 = acht
typed-9 = neun
typed-10 = zehn
typed-fillers = Feld Felder Schritt Schritte von vom nach auf aufs bis zu zum zur in ins den die das
typed-days = t Tg Tag Tage Tagen
typed-hours = h Std Stunde Stunden
typed-minutes = Min Minute Minuten
typed-weeks = w Wo Woche Wochen
typed-and = und
typed-no-clock = keine ohne
typed-yes = j ja
typed-no = n nein
typed-quit = beenden Ende

## Commands. Discord allows a description 100 characters.

command-samurai = Das Brettspiel Samurai spielen, Zug um Zug
command-samurai-admin = Samurai auf diesem Server moderieren
apps-menu-challenge = Zu Samurai herausfordern
command-learn = Das Spiel in fünf Minuten lernen, direkt am Brett
command-challenge = Jemanden herausfordern, oder alle
command-play = Einen Gegner für eine gewertete Partie finden
command-move = Deinen Zug machen
command-board = Eine Partie ansehen, als Bild oder Text
command-games = Deine Partien auflisten, zuerst die, in denen du am Zug bist
command-explore = Züge für beide Seiten privat ausprobieren und Antworten planen
command-draw = Remis anbieten
command-takeback = Um Rücknahme deines Zugs bitten (ungewertete Partien)
command-resign = Aufgeben, oder ganz zu Beginn abbrechen (mit Rückfrage)
command-moretime = Deinem Gegner mehr Zeit geben
command-vacation = Deine Uhren anhalten, solange du weg bist
command-replay = Eine Partie nachspielen, analysieren oder als GIF oder Notation holen
command-watch = Laufende Partien ansehen
command-puzzle = Das Rätsel des Tages lösen, oder ein anderes
command-leaderboard = Die Rangliste dieses Servers ansehen
command-league = Die Liga ansehen: deine Division, deine Partien, frühere Saisons
command-ladder = Die Leiter ansehen, mitmachen und jemanden über dir herausfordern
command-profile = Wertung und Partien einer Person ansehen
command-settings = Zughinweise, Erinnerungen, Ansicht, Coach, Sprache und Blockierungen einstellen
command-rules = Die Regeln lesen, mit Bildern
command-privacy = Deine gespeicherten Daten ansehen, exportieren oder löschen
command-help = Die Befehle auflisten
command-home = Hier anfangen: was als Nächstes ansteht, und alles Weitere
command-admin-show = Probleme, Einstellungen, Aktivität und das Protokoll der Moderation ansehen
command-admin-panel = Das Club-Panel posten und diesen Kanal zum Clubkanal machen
command-admin-move = Hierher holen, was seinen Kanal verloren hat: Club, Liga oder Leiter
command-admin-alerts = Wählen, ob ich dir per DM schreibe, wenn etwas von dir Eingerichtetes dich braucht
command-admin-feed = Wählen, was im Clubkanal erscheint: Ergebnisse und das Rätsel des Tages
command-admin-together = Die Partie des Servers gegen den Computer einstellen, beenden oder abschalten
command-admin-board = Das Standardbrett für Herausforderungen wählen
command-admin-channel = Den Kanal für Partien wählen
command-admin-clock = Die Standard-Bedenkzeit wählen
command-admin-language = Die Sprache öffentlicher Beiträge wählen
command-admin-end = Eine laufende Partie beenden oder ein Ligaergebnis korrigieren
command-admin-annul = Ein Ergebnis streichen und die Wertungen korrigieren
command-admin-ban = Jemanden für Partien auf diesem Server sperren (mit Rückfrage)
command-admin-unban = Eine Sperre aufheben
command-admin-export = Die Ergebnisse des Servers als Tabelle holen
command-group-league = Eine Liga ausrichten, Saison für Saison
command-admin-league-open = Die Anmeldung zu einer Liga in diesem Kanal öffnen
command-admin-league-set = Name, Bedenkzeit, Rolle, Wiederholung oder Kanal der Liga ändern
command-admin-league-start = Die Anmeldung schließen und die Saison jetzt starten
command-admin-league-cancel = Die Liga beenden, sofort oder nach dieser Saison (mit Rückfrage)
command-admin-league-remove = Jemanden aus der Saison nehmen
command-admin-league-export = Tabellen und Partien einer Saison als Dateien holen
option-opponent = Gegen wen: eine Person oder mich. Ohne Angabe können alle annehmen
option-colour = Deine Farbe. Rot beginnt; ohne Angabe wird gelost
option-colour-red = Rot
option-colour-black = Schwarz
option-colour-random = zufällig
option-announcement = Zum Beispiel „2 leer“ oder „c1-c3“
option-game = Welche Partie, falls nicht die in diesem Thread
option-text = Das Brett in Worten beschreiben, für Screenreader
option-clock = Etwa 2t (pro Zug), 3t+1t/7t (Zeitkonto) oder keine. Ohne Angabe der Standard
option-rated = Ob die Partie gewertet wird; ohne Angabe ja
option-level = Meine Spielstärke, von 1 (Standard) bis { $most }, wenn du gegen mich spielst
option-board = standard, fresh (neu) oder eine Brettnummer. Ohne Angabe das Brett des Servers
option-grade = Wie schwer. Ohne Angabe das Rätsel des Tages
option-grade-easy = leicht
option-grade-medium = mittel
option-grade-hard = schwer
option-format = Zug für Zug (Standard) oder als Datei zum Teilen
option-format-steps = Zug für Zug
option-format-gif = ein animiertes GIF
option-format-record = die Notation, als reiner Text
option-line = Züge zum Ausprobieren, etwa „c1-c3 a11-a9“ oder „c1 2 Drache, 2 leer“
option-page = Welche Seite
option-forced = Für mich ziehen, wenn nur ein Zug erlaubt ist
option-forced-false = auf mich warten
option-forced-true = für mich ziehen
option-view = Welche Seite auf deinen privaten Brettern unten ist. In Beiträgen immer Rot
option-view-red = Rot
option-view-own = meine Seite
option-coach = Gegen den Computer vor einem Zug warnen, der sofort verliert
option-coach-true = an
option-coach-false = aus
option-move = Ab welchem Zug du nachspielst
option-time = Wie viel, etwa 2t oder 6h. Ohne Angabe { $usual }, bei kurzer Bedenkzeit weniger
option-days = Wie viele Tage. Ohne Angabe alle, die du noch hast
option-player = Wessen Profil; ohne Angabe deins
option-reminders = Wo ich dich erinnere, wenn die Zeit knapp wird
option-reminders-thread = im Thread der Partie
option-reminders-dm = per DM
option-reminders-off = aus
option-preview = Auch getippte Züge erst ansehen und bestätigen
option-preview-false = nur bei Buttons
option-preview-true = auch bei getippten Zügen
option-language = Die Sprache des Bots. Automatisch heißt: wie in Discord
option-language-auto = automatisch
option-challenges = Wer dich herausfordern darf
option-challenges-anyone = alle
option-challenges-opponents = meine bisherigen Gegner
option-challenges-nobody = niemand
option-block = Wer dich nicht mehr herausfordern darf
option-unblock = Wer dich wieder herausfordern darf
option-action = Was du tun willst. Vor dem Löschen frage ich nach
option-action-show = zeigen, was gespeichert ist
option-action-export = meine Daten exportieren
option-action-delete = meine Daten löschen
option-channel = Wo herausgefordert wird. Ohne Angabe in jedem Kanal
option-result = Wie sie endet; ohne Angabe ohne Ergebnis
option-result-abort = abgebrochen, ohne Ergebnis
option-result-red = Rot gewinnt
option-result-black = Schwarz gewinnt
option-result-draw = Remis
option-games = Immer so viele Partien spielen: Endet eine, suche ich dir eine neue
option-turns = Wie du erfährst, dass du am Zug bist
option-turns-thread = ein Ping im Thread
option-turns-dm = eine DM pro Zug
option-turns-daily = eine DM pro Tag
option-hour = Die Stunde der täglichen DM, in UTC
option-feed = Welche Ergebnisse gepostet werden
option-feed-off = aus
option-feed-results = Ergebnisse: eine Zeile pro gewerteter Partie
option-feed-weekly = wöchentlich: ein Beitrag pro Woche
option-puzzle = Ob jeden Tag ein Rätsel gepostet wird
option-puzzle-hour = Die Stunde für das Rätsel des Tages, in UTC
option-window = Wie lange jede Abstimmung dauert, von 1m bis 3d
option-end = Die laufende Partie beenden, nach Rückfrage
option-enabled = Ob die Mitglieder gemeinsam spielen können
option-servers-board = standard, fresh (neu) oder eine Brettnummer
option-file = Dein eigenes Brett, als Text oder CSV: 11 Zeilen mit je 11 Feldern
option-named-player = Die Person
option-reason = Der Grund. Die Person sieht ihn, wenn sie spielen will
option-name = Der Name der Liga
option-sign-up-days = Wie viele Tage die Anmeldung läuft; ohne Angabe { $days }
option-league-clock = Etwa 2t (pro Zug) oder 3t+1t/7t (Zeitkonto). Ohne Angabe die des Servers
option-repeat = Ob auf jede Saison eine weitere folgt; ohne Angabe ja
option-role = Eine Rolle, die an den Meister geht. Dafür brauche ich „Rollen verwalten“
option-new-clock = Die Bedenkzeit ab der nächsten Saison, etwa 2t (pro Zug) oder 3t+1t/7t (Zeitkonto)
option-new-repeat = Ob auf jede Saison eine weitere folgt
option-new-channel = Wohin die Beiträge und neuen Partien der Liga kommen
option-season = Die Nummer der Saison; ohne Angabe die neueste
option-dms = Ob du solche DMs bekommst, auf allen Servern

## Buttons and menus

button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-block = Blockieren
button-move = Ziehen
button-rematch = Revanche
button-confirm = Bestätigen
button-back = Zurück
button-cancel = Schließen
button-resign = Aufgeben
button-abort = Partie abbrechen
button-accept-draw = Remis annehmen
button-accept-takeback = Rücknahme erlauben
button-next-game = Nächste Partie
button-end-vacation = Urlaub beenden
button-text = Als Text
button-picture = Als Bild
button-previous = Zurück
button-next = Weiter
button-first = Anfang
button-last = Ende
button-replay = Nachspielen
button-review = Analyse
button-hint = Tipp
button-again = Noch mal
button-explore = Ausprobieren
button-reset = Zurücksetzen
button-play-first = { $mv } spielen
button-save-plan = Als Plan speichern
button-plans = Meine Pläne ({ $plans })
button-replace = Ersetzen
button-remove-all = Alle entfernen
button-gif = GIF
button-record = Notation
button-learn = So geht's
button-lesson = Zur Lektion
button-start-again = Von vorn
button-stop = Stopp
button-rules = Regeln
button-flip = Drehen
button-skip = Überspringen
button-anyway = Trotzdem spielen
button-another-move = Anderen Zug wählen
button-solution = Lösung zeigen
button-last-step = Letzter Schritt: Verteidigung
button-accept-challenge = Herausforderung annehmen
button-export = Meine Daten exportieren
button-ask-erase = Meine Daten löschen…
button-erase = Endgültig löschen
button-play = Spielen
button-join = Diese Partie spielen
button-together = Gemeinsam spielen
button-vote = Abstimmen
button-vote-anyway = Trotzdem dafür stimmen
button-my-vote = Meine Stimme
button-change-vote = Stimme ändern
button-withdraw-vote = Stimme zurückziehen
button-follow = Folgen
button-unfollow = Nicht mehr folgen
button-solve = Lösen
button-puzzle = Rätsel
button-leaderboard = Rangliste
button-watch = Zuschauen
button-share = Teilen
button-open-board = Brett öffnen
button-my-games = Meine Partien
button-home = Start
button-more = Mehr
button-practise = Üben
button-no-waiting-alerts = Wartende nicht mehr melden
button-waiting-alerts = Melden, wenn jemand wartet
button-go-back = Zurück zu Zug { $number }
button-undo = Zurücknehmen
button-opponents = Gegner
button-opponent = Gegen { $name } spielen
button-daily-puzzle = Rätsel des Tages
button-my-level = Auf meinem Niveau
button-next-puzzle = Nächstes Rätsel
button-more-puzzles = Weitere Rätsel
button-course = Kurs
button-mistakes = Meine Fehler
button-better-move = Besseren Zug finden
button-lines = Varianten und Diagramm
button-go-on = Weitermachen
button-challenge = Jemanden herausfordern
button-challenge-anybody = Offene Herausforderung
button-profile = Profil und frühere Partien
button-vacation = Urlaub
button-settings = Einstellungen
button-privacy = Meine Daten
button-commands = Alle Befehle
button-offer-draw = Remis anbieten
button-takeback = Meinen Zug zurücknehmen
button-give = Zeit schenken: { $time }
button-ask-resign = Aufgeben…
button-ask-abort = Abbrechen oder aufgeben…
pick-the-rest = Alles Weitere
pick-other-setting = Eine andere Einstellung ändern
button-play-meanwhile = Inzwischen üben
button-close-club = Panel entfernen
button-league = Liga
button-ladder = Leiter
button-enter = Mitmachen
button-leave = Aussteigen
button-last-season = Nach dieser Saison beenden
button-play-on = Bestätigen, aber weiterspielen
button-join-next = Nächste Saison mitmachen
button-no-role = Keine Rolle vergeben
button-mute-alerts = Keine solchen DMs mehr
button-dismiss = So lassen
button-log = Protokoll
button-admin-help = Für die Moderation
button-ban-and-annul = { $wins ->
        [one] Sperren, 1 Sieg annullieren
       *[other] Sperren, { $wins } Siege annullieren
    }
pick-server = Wähle einen Server
pick-plan = Einen Plan entfernen
pick-move = Wähle einen Zug
pick-among = { $moves ->
        [one] Wähle den einzigen Zug
       *[other] Wähle einen von { $moves } Zügen
    }
pick-samurai = Wähle einen Samurai
pick-destination = Wähle sein Ziel
pick-to-play = Wähle den Zug, den du spielst
pick-game = Wähle eine Partie
pick-board = Ein Brett öffnen
pick-unfinished = Eine offene Partie fortsetzen
pick-opponent = Einen Gegner wählen
pick-withdraw = Eine Herausforderung zurückziehen
pick-unblock = Eine Blockierung aufheben
pick-remark = Eine Variante am Brett nachspielen
pick-chapter = Kapitel öffnen
pick-jump = Zu einem Zug springen
pick-division = Andere Division ansehen
pick-season = Andere Saison ansehen
pick-defender = Jemanden herausfordern
page = Seite { $page } von { $pages }

## The game's words

red = Rot
black = Schwarz
dragon = Drache
bird = Vogel
sun = Sonne
sword = Schwert
blank = leer
shiro = SHIRO
anzen = ANZEN
symbol = { $symbol ->
        [dragon] { dragon }
        [bird] { bird }
        [sun] { sun }
        [sword] { sword }
       *[blank] { blank }
    }
a-symbol = { $symbol ->
        [dragon] einen Drachen
        [bird] einen Vogel
        [sun] eine Sonne
        [sword] ein Schwert
       *[blank] ein Leerfeld
    }
no-symbol = { $symbol ->
        [dragon] kein Drache
        [bird] kein Vogel
        [sun] keine Sonne
        [sword] kein Schwert
       *[blank] kein Leerfeld
    }
reach-across = { $least } bis { $most } Felder, zuerst über { a-symbol }
reach-anywhere = { $least } bis { $most } Felder, in beliebiger Richtung
order = Zieh { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } fordert dich zu einer Partie **Samurai** heraus.
challenge-anyone = { $challenger } sucht eine Partie **Samurai**. Alle dürfen annehmen.
challenge-rematch = { $opponent }, { $challenger } bietet dir eine **Revanche** an.
challenge-by-lot = Die Farben werden ausgelost.
challenge-as-red = { $challenger } spielt Rot und beginnt.
challenge-as-black = { $challenger } spielt Schwarz, du beginnst also.
challenge-ratings = { $count ->
        [one] Wertung
       *[other] Wertungen
    }: { $players }
challenge-in-a-dm = In einer DM kannst du nur gegen mich spielen. Lass `opponent` weg oder fordere die Person auf einem Server heraus.
challenge-declined = { $opponent } hat die Herausforderung von { $challenger } abgelehnt.
challenge-withdrawn = { $challenger } hat eine Herausforderung zurückgezogen.
challenge-expired = Die Herausforderung von { $challenger } ist abgelaufen.
challenge-self = Du kannst dich nicht selbst herausfordern. Nenne jemand anderen oder lass `opponent` weg, damit alle annehmen können.
challenge-bot = Andere Bots können nicht annehmen. Nenne eine Person oder mich, oder lass `opponent` weg, damit alle annehmen können.
challenge-outsider = Diese Person ist nicht auf dem Server und würde deine Herausforderung nicht sehen.
challenge-excluded = { $player } sieht diesen Kanal nicht, also weder deine Herausforderung noch die Partie. Nimm einen Kanal, den ihr beide seht, oder bitte die Moderation, der Person hier **Kanal anzeigen** zu erlauben.
access-unknown = Discord sagt mir gerade nicht, wer den Kanal sieht, daher habe ich nichts gestartet. Versuch es gleich noch einmal.
you-cannot-see = Diese Partien laufen in { $channel }, und den Kanal siehst du nicht. Bitte die Moderation dort um **Kanal anzeigen** und **Nachrichtenverlauf anzeigen**.
player-cannot-see = { $player } sieht { $channel } nicht und kann dort daher keine Partie bekommen.
player-has-left = { $player } hat diesen Server verlassen.
cannot-see-dm = Du wolltest auf **{ $server }** Samurai spielen, aber die Partien laufen in { $channel }, und den Kanal siehst du nicht. Daher bekommst du dort keine. Melde dich wieder, sobald die Moderation ihn dir freigibt.
no-bot-user = Dieser Server hat meine Befehle, aber nicht mein Bot-Konto, daher kann ich hier keine Partie posten. Wer „Server verwalten“ hat, kann mich über [diesen Link](<{ $link }>) hinzufügen.
challenge-own = Das ist deine eigene Herausforderung. Mit „Zurückziehen“ nimmst du sie zurück.
challenge-not-yours = Diese Herausforderung gilt { $opponent }. Erstelle deine eigene mit `/samurai challenge`.
challenge-taken = Diese Herausforderung wurde schon angenommen.
challenge-closed = Diese Herausforderung ist nicht mehr offen.
challenge-unwelcome = { $player } steht für diese Partie nicht zur Verfügung.
challenge-too-soon = Deine letzte Herausforderung an { $player } wurde abgelehnt oder zurückgezogen. Du kannst es { $when } wieder versuchen.
too-many-challenges = Du hast auf diesem Server { $most } offene Herausforderungen, mehr geht nicht. Zieh erst eine zurück.
too-many-games = Du hast auf diesem Server { $most } laufende Partien, mehr geht nicht. Beende erst eine.
    .table = Es laufen { $most } Partien, mehr geht nicht. Beende erst eine.
too-many-games-other = { $player } hat auf diesem Server { $most } laufende Partien, mehr geht nicht.
    .table = { $player } hat { $most } laufende Partien, mehr geht nicht.
to-anyone = an alle
you-withdrew = Du hast die Herausforderung zurückgezogen.
wrong-channel = Auf diesem Server beginnen Partien in { $channel }. Erstelle deine Herausforderung dort.
withdraw-not-yours = Nur { $challenger } kann diese Herausforderung zurückziehen.
rematch-waiting = Du hast schon eine Revanche angeboten.
rematch-started = Diese Revanche hat schon begonnen.
rematch-agreed = Ihr wollt beide eine Revanche, also los.
missing-permissions = Für eine Partie in diesem Kanal fehlen mir diese Berechtigungen: **{ $permissions }**. Frag die Moderation oder nimm einen anderen Kanal.
no-thread = Die Partie wird in diesem Kanal gespielt. Für einen eigenen Thread brauche ich: { $permissions }.
thread-failed = Discord gibt mir gerade keinen Thread, daher wird diese Partie hier im Kanal gespielt.
permission-view = Kanal anzeigen
permission-send = Nachrichten senden
permission-attach = Dateien anhängen
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-manage-roles = Rollen verwalten

## A game's posts

game-name = Partie { $game }
game-title = **Partie { $game }** · { $red } gegen { $black }
thread-name = Samurai { $game } · { $red } gegen { $black }
played = { $player } hat **{ $played }** gespielt.
played-planned = { $player } hat **{ $played }** gespielt, wie geplant.
played-forced = { $player } hat **{ $played }** gespielt, den einzigen Zug.
played-voted = { $voters ->
        [one] { $player } hat **{ $played }** gespielt, mit der einzigen Stimme.
       *[other] { $player } hat **{ $played }** gespielt, mit { $votes } von { $voters } Stimmen.
    }
played-chain = { $count } Züge kamen auf einmal: { $moves }
your-turn = { $player }, du bist am Zug.
spent-anzen = Damit hat { $colour } die einzige Landung auf ANZEN verbraucht.
spent-protection = Damit gibt { $colour } den Schutz auf.
right-anzen = ANZEN offen
right-anzen-spent = ANZEN verbraucht
right-protection = geschützt
right-protection-gone = ungeschützt
rights = { $colour }: { $anzen }, { $protection }.
game-and-move = Partie { $game } · Zug { $number }
free-opening = Der erste Zug ist frei.
free-anzen = Die Landung auf ANZEN bringt { $colour } einen freien Extrazug, mit einem beliebigen Samurai.
free-protected = { $colour } hätte die Vorgabe nicht erfüllen können, ist aber geschützt und darf daher frei ziehen.
how-to-move = Die Strahlen zeigen, wohin jeder Samurai ziehen kann: Wähle unten, und du siehst das Ergebnis, bevor du bestätigst. Neu bei Samurai? `/samurai learn` dauert fünf Minuten.
    .table = Gib einen Zug ein, etwa `2 leer` oder `c1-c3`. Neu bei Samurai? Gib `learn` ein.
why-no-dot = Ein Feld, das ein Strahl ohne Punkt oder Ring kreuzt, ist vorerst verboten: Dort gäbe es keine Antwort, und wer geschützt ist, kann noch nicht verlieren.
result-iki-zumari = **IKI ZUMARI!** { $winner } gewinnt: { $loser } konnte nicht ziehen. Verlangt waren { $reach }.
result-resignation = { $winner } **gewinnt**: { $loser } hat aufgegeben.
result-timeout = { $winner } **gewinnt**: { $loser } hat die Zeit überschritten.
result-forfeit = { $winner } **gewinnt kampflos**: { $loser } hat die Zeit überschritten, ohne je zu ziehen. Die Wertungen bleiben gleich.
result-out-of-reach = { $winner } **gewinnt kampflos**: Ich konnte { $loser } { $time } lang nicht erreichen. Die Wertungen bleiben gleich.
result-repetition = **Remis** zwischen { $red } und { $black }: Dieselbe Stellung kam dreimal vor.
result-move-cap = **Remis** zwischen { $red } und { $black }: { $moves } Züge sind gespielt.
result-agreement = **Remis**: { $red } und { $black } haben sich darauf geeinigt.
result-ruled-win = { $winner } **gewinnt** gegen { $loser }, auf Beschluss der Moderation.
result-ruled-draw = **Remis** zwischen { $red } und { $black }, auf Beschluss der Moderation.
result-aborted = **Abgebrochen**: { $why }. Die Partie zählt weder für { $red } noch für { $black }.
aborted-by = { $player } hat abgesagt
aborted-unplayed = Die Zeit lief vor dem ersten Zug ab
aborted-idle = Seit { $days } Tagen hat niemand gezogen
aborted-by-moderator = Die Moderation hat es so entschieden
result-annulled = ~~{ $result }~~ Von der Moderation **annulliert**.
result-casual = Die Partie war ungewertet, die Wertungen bleiben also gleich.
result-damaged = { $result } Die Aufzeichnung ist beschädigt, daher zeigt das Brett vielleicht eine frühere Stellung.

## Pictures, and the board as text

caption-iki-zumari = IKI ZUMARI: { $colour } siegt
caption-resignation = { $colour } siegt durch Aufgabe
caption-draw = Remis
caption-timeout = { $colour } siegt auf Zeit
caption-forfeit = { $colour } siegt kampflos
caption-win = { $colour } siegt
caption-aborted = Partie abgebrochen
caption-start = Der Anfang
caption-board = Brett { $number }
caption-own-board = Das Brett dieses Servers
caption-coach = { $colour } säße fest
move-number = Zug { $number }
plate-protected = geschützt
plate-analysis = Analyse
key-stranded = { no-symbol } daneben
key-dead-end = { $least ->
        [one] kein Platz zum Ziehen
       *[other] kein Platz für { $least } Felder
    }
stuck-stranded = { $squares }: { no-symbol } als erstes Feld.
stuck-hemmed-in = { $square }: { $ways }.
stuck-taken = { $first } ist besetzt
stuck-blocked = der Weg über { $first } ist auf { $end } versperrt
stuck-edge = über { $squares } ginge es vom Brett
stuck-anzen = der Weg über { $first } führt nur auf ANZEN, und das ist verbraucht
alt-board = Samurai-Brett.
alt-analysis = Analysebrett, nicht die echte Partie.
alt-last-move = Letzter Zug: { $played }.
alt-to-move = { $colour } am Zug: { $reach }.
alt-options = Die Markierungen zeigen { $moves }.
text-samurai = { $colour } hat Samurai auf { $squares }.
text-symbol = Das Symbol { symbol } steht auf { $squares }.
text-rest = ANZEN ist f6. Alle anderen Felder gelten als leer. Die Linien gehen von a bis k, die Reihen von 1, dem Rand von Rot, bis 11.

## Making a move

samurai-entry = Samurai auf { $square } · { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
all-moves-from = Alle { $moves } Züge von { $square }…
where-to = Wohin zieht der Samurai auf **{ $square }**?
confirm-move = **{ $played }** spielen?
leaves-demand = **{ $replies }**: { $reach }.
leaves-replies = { $colour } hätte { $replies ->
        [one] 1 Antwort
       *[other] { $replies } Antworten
    }
leaves-none = { $colour } hätte keine Antwort und würde verlieren
leaves-anzen = Du wärst noch mal dran, mit { $moves ->
        [one] 1 Möglichkeit
       *[other] { $moves } Möglichkeiten
    }
leaves-free = { $colour } ist geschützt und darf daher mit einem freien Zug antworten.
leaves-draw = Die Partie wäre remis
spends-anzen = ⚠️ Damit verbrauchst du deine einzige Landung auf ANZEN.
spends-protection = ⚠️ Damit gibst du deinen Schutz auf: Von da an kannst du ohne Zug dastehen und verlieren.
several-fit = { $moves } Züge passen. Wähle einen oder gib seine Felder ein, etwa `{ $example }`.
several-to-try = { $moves } Züge passen. Welchen probierst du?
you-played = Du hast **{ $played }** gespielt.
you-played-in = Du hast in { $game } **{ $played }** gespielt.
you-move-again = Mach jetzt deinen Extrazug.
more-followed = { $moves ->
        [one] Ein weiterer Zug folgte sofort.
       *[other] { $moves } weitere Züge folgten sofort.
    }
your-turn-again = Du bist wieder am Zug.
you-win = Du hast gewonnen!
cancelled = Geschlossen.

## Refused moves

unreadable-empty = Darin erkenne ich keinen Zug.
unreadable-word = „{ $word }“ ist weder eine Zugweite noch ein Symbol oder ein Feld.
unreadable-square = Das Feld { $square } gibt es nicht: Die Felder gehen von a1 bis k11.
unreadable-several = Das beschreibt mehr als einen Zug.
unreadable-hint = Schreib einen Zug wie `2 leer` oder `c1-c3`.
illegal-game-over = Die Partie ist vorbei.
illegal-no-samurai = { $colour } hat keinen Samurai auf { $square }, nur auf { $squares }.
illegal-not-straight = { $mv } verläuft weder waagerecht noch senkrecht noch diagonal.
illegal-blocked = { $mv } würde den Samurai auf { $square } überspringen.
illegal-occupied = { $square } ist besetzt, und Samurai schlagen nie.
illegal-count = { $mv } geht { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    } weit.
illegal-announced-count = Die Zugweite { $count } ist nicht erlaubt.
illegal-first-square = { $mv } führt zuerst über { $square } ({ $found }). Nach { $last } muss das erste Feld { a-symbol } zeigen.
illegal-anzen = { $colour } ist schon auf ANZEN gelandet und darf das nur einmal.
illegal-banned = { $mv } ließe { $colour } keinen Zug, doch { $colour } ist geschützt, solange drei eigene Samurai noch nie gezogen haben.
contradiction = { $mv } ist { $announcement }, angesagt hast du aber etwas anderes. Gib nur eins von beiden an.
no-such-move = Dazu passt kein erlaubter Zug.
first-not-last = Das Symbol { symbol } gilt nur für das erste Feld; die Ansage nennt das Feld, auf dem du landest.
allowed-counts = Nach { $last } musst du { $least } bis { $most } Felder ziehen.
allowed-free = Ein freier Zug geht { $least } bis { $most } Felder weit.
allowed-squares = Von { $from } kannst du nach { $squares } ziehen.
allowed-announcements = Du kannst spielen: { $announcements }.

## Other mistakes

not-a-player = Diese Partie spielen { $red } und { $black }. Starte deine eigene mit `/samurai challenge`.
not-your-turn = Du bist nicht dran: { $player } ist am Zug.
no-turn-anywhere = Du bist in keiner deiner Partien am Zug. `/samurai games` listet sie auf.
no-turn-here = Auf diesem Server bist du in keiner Partie am Zug.
waiting-elsewhere = { $games ->
        [one] **1 Partie wartet anderswo auf dich:** { $game }
       *[other] **{ $games } Partien warten anderswo auf dich.** Am dringendsten: { $game }.
    }
game-over = Partie { $game } ist vorbei. { $result }
old-button = Die Partie ist inzwischen weiter, daher hat dieser Button nichts bewirkt.
    .table = Die Partie ist inzwischen weiter, daher hat diese Auswahl nichts bewirkt.
no-games = Du hast hier keine laufende Partie. Finde eine mit `/samurai play` oder starte eine mit `/samurai challenge`.
    .table = Es läuft keine Partie. Starte eine mit `challenge`.
home-title = **Samurai**
home-games-wait = { $games ->
        [one] **Eine Partie wartet auf deinen Zug.**
       *[other] **{ $games } Partien warten auf deinen Zug.**
    }
home-lesson = **Lerne das Spiel in fünf Minuten.** Jeder Zug bestimmt die Antwort, und wer nicht ziehen kann, verliert.
home-lesson-begun = **Mach mit der Lektion weiter**, bei Schritt { $step }.
home-unfinished = **Deine Partie gegen { $name } ist noch offen.**
home-puzzle = **Das Rätsel des Tages wartet.**
home-first-puzzle = **Versuch dein erstes Rätsel**: Sieg in einem Zug.
home-course = **Lerne zu gewinnen.** Ein Kapitel des Kurses dauert ein paar Minuten.
home-chapters = Kapitel im Kurs: { $chapters } von { $all }
home-opponent = Dein nächster Gegner ist { $opponent }
home-rating = Wertung { $rating } · { $record }
home-running = Laufende Partien: { $games }
grades-ask = **Welches Rätsel?** Nur das des Tages zählt für deine Serie.
challenge-how = Eine offene Herausforderung können alle in diesem Kanal annehmen. Eine bestimmte Person forderst du heraus, indem du auf ihren Namen und dann auf **Apps** tippst, oder mit `/samurai challenge`, wo du auch Bedenkzeit und Brett wählst.
vacation-ask = **Ein Urlaub hält deine Uhren auf allen Servern an.** Wie lange? Du kannst früher zurückkommen.
opponent = Gegenüber: { $player }
opponent-and-time = Gegenüber: { $player } · Bedenkzeit: { $time }
rating-key = Eine Wertung mit ? beruht erst auf wenigen Partien. Alle beginnen bei 1500.
no-such-game = Diese Partie finde ich hier nicht. Wähle einen der Vorschläge oder schau in `/samurai games`.
    .table = Diese Partie gibt es nicht. `games` listet die laufenden auf.
which-game = Welche Partie meinst du?
needs-server = Das geht nur auf einem Server.
unknown-request = Damit kann ich hier nichts anfangen. `/samurai help` zeigt, was ich kann.
unknown-control = Dieser Button ist veraltet und hat daher nichts bewirkt. Hier geht es weiter.
game-restored = ⏪ **Ich musste zu einer Sicherung zurückkehren.** Die Partie geht von dieser Stellung aus weiter, und was seitdem in ihr geschah, ist verloren. Die Bedenkzeit für diesen Zug beginnt von vorn. Tut mir leid!
busy = Ich habe gerade zu viel zu tun. Versuch es bitte in einer Minute noch mal.
too-often = Das macht mir etwas Arbeit, und du hast mehrmals hintereinander gefragt. Du kannst { $when } wieder fragen. Deine Züge werden nie gebremst.
cannot-save = Ich kann gerade nichts speichern, daher **wurde das nicht ausgeführt**. Nichts ist verloren, und die Uhren stehen so lange still. Versuch es bitte später noch mal.
    .table = Gerade lässt sich nichts speichern, daher **wurde das nicht ausgeführt**. Ist die Festplatte voll?
posted = Gepostet.
fault = Bei mir ist etwas schiefgegangen, und nichts hat sich geändert. Versuch es bitte gleich noch mal.
game-damaged = Meine Daten zu Partie { $game } sind beschädigt, sie lässt sich weder zeigen noch spielen. Niemand verliert darin Zeit, und deine anderen Partien sind nicht betroffen. Falls sie noch läuft, kann die Moderation sie mit `/samurai-admin end` beenden.
    .table = Die Daten zu Partie { $game } sind beschädigt, sie lässt sich weder zeigen noch spielen. Starte mit `challenge` eine neue.

## Resigning

resign-ask = Partie { $game } aufgeben? Dann gewinnt { $opponent }.
abort-ask = Partie { $game } hat kaum begonnen: Du kannst sie **abbrechen**, und niemand verliert. Gibst du auf, gewinnt { $opponent }.
resign-done = Du hast Partie { $game } aufgegeben.
abort-done = Du hast Partie { $game } abgebrochen.

## Lists

label-mine = #{ $game } gegen { $opponent } · { $state }
label-watched = #{ $game } · { $red } gegen { $black }
state-your-turn = du bist dran
state-their-turn = Gegner ist dran
state-finished = beendet
games-title = **Deine Partien** · { $games ->
        [one] 1 läuft
       *[other] { $games } laufen
    }, { $waiting ->
        [one] 1 wartet
       *[other] { $waiting } warten
    } auf dich
games-line = { $game } gegen { $opponent } · { $state } · { $clock }
kind-league = Liga
kind-ladder = Leiter
kind-casual = ungewertet
kind-practice = Übung
leaderboard-title = **Rangliste**
leaderboard-empty = Auf diesem Server wurde noch keine Partie beendet. Starte eine mit `/samurai challenge`.
    .table = Noch wurde keine Partie zu zweit beendet.

## Clocks

days = { $n ->
        [one] 1 Tag
       *[other] { $n } Tage
    }
hours = { $n ->
        [one] 1 Stunde
       *[other] { $n } Stunden
    }
minutes = { $n ->
        [one] 1 Minute
       *[other] { $n } Minuten
    }
seconds = { $n ->
        [one] 1 Sekunde
       *[other] { $n } Sekunden
    }
clock-none = ohne Uhr
clock-per-move = { $time } pro Zug
clock-bank = je { $initial }, plus { $increment } pro Zug
clock-capped = { $bank }, höchstens { $cap }
stakes-rated = Gewertet
stakes-casual = Ungewertet
stakes-pair-limit = Ungewertet, da ihr beide in { $hours } Stunden schon { $games } gewertete Partien begonnen habt
deadline = ⏳ Die Zeit endet **{ $countdown }**, { $date }.
clock-paused = ⏸️ Die Uhr steht. Restzeit: { $left }.
clock-held = ⏸️ Ich konnte { $colour } nicht erreichen, daher wartet die Uhr, bis { $colour } aufs Brett schaut. Restzeit: { $left }.
time-is-up = In Partie { $game } ist die Zeit abgelaufen. Ich prüfe, ob ein Zug möglich war; wenn nicht, gibt es mehr Zeit.
clock-not-started = ⏸️ Die Uhr startet, sobald das Brett gepostet ist. Bedenkzeit: { $left }.
overtime = ⌛ Die Saison ist in der Verlängerung: Züge bringen keine Zeit mehr, und es lässt sich keine schenken.
idle-limit = Diese Partie hat keine Uhr, wird aber am { $date } abgebrochen, wenn niemand zieht.
list-due = bis { $date }
list-paused = Urlaub bis { $until }
list-held = Uhr wartet
time-unreadable = Diese Zeit verstehe ich nicht. Schreib etwa `2 Tage`, `1,5h`, `1h30` oder `10 Minuten`. Als Bedenkzeit geht auch `3t+1t` (ein Zeitkonto, das pro Zug um einen Tag wächst), `3t+1t/7t` (dasselbe, höchstens 7 Tage) oder `keine`.
time-out-of-range = Jede Zeitangabe muss mindestens { $least } und höchstens { $most } betragen.
time-part-of-a-minute = Eine Zeitangabe muss ganze Minuten ergeben.
time-cap-too-low = Die Obergrenze nach dem `/` darf nicht unter der Startzeit liegen.
reminder-first = { $player }, zur Erinnerung: Du bist in Partie { $game } am Zug.
reminder-last = { $player }, **letzte Erinnerung**: Deine Zeit in Partie { $game } ist fast um.
dm-footer = { $game } gegen { $opponent } · `/samurai settings` stellt diese Nachrichten ab
dm-closed = Ich konnte dir das nicht per DM schicken.
out-of-sight = Du siehst den Kanal dieser Partie nicht oder kannst dort nicht antworten, daher wartet deine Uhr. Du kannst hier per DM weiterspielen. Erreiche ich dich { $time } lang nicht, verlierst du kampflos, ohne dass sich deine Wertung ändert. Ich schreibe dir dazu nicht noch einmal.
out-of-sight-closed = Du bist am Zug, aber ich kann am Ort dieser Partie nichts posten, daher wartet deine Uhr. Du kannst hier per DM weiterspielen. Ich schreibe dir dazu nicht noch einmal.
out-of-sight-left = Du hast den Server dieser Partie verlassen. Du bist am Zug, und **deine Uhr läuft**. Du kannst hier per DM weiterspielen. Ich schreibe dir dazu nicht noch einmal.
button-by-dm = Bretter hierher schicken
boards-by-dm = Ab jetzt bekommst du die Bretter und Erinnerungen dieser Partie per DM.
turn-news = { $player }, es gibt Neues in Partie { $game }.
digest-title = { $games ->
        [0] **Deine Samurai-Partien** · keine wartet auf dich
        [one] **Deine Samurai-Partien** · 1 wartet auf deinen Zug
       *[other] **Deine Samurai-Partien** · { $games } warten auf deinen Zug
    }
digest-more = … und { $games } weitere.
digest-draw-offered = **bietet Remis an**
digest-takeback-asked = **bittet um Rücknahme**
digest-won = du hast gewonnen
digest-lost = du hast verloren
digest-drawn = remis
digest-no-result = ohne Ergebnis
digest-footer = `/samurai settings` stellt diese Nachrichten ab
game-against = { $game } gegen { $opponent } · { $state }
which-server = Welchen Server meinst du?
no-server-yet = Das gehört zu einem Server, und du hast noch auf keinem gespielt.
on-server = Auf **{ $server }**
unnamed-server = Server { $id }
gift = { $by } hat { $to } { $time } geschenkt.
you-gave = Du hast { $player } { $time } geschenkt.
gift-no-clock = Diese Partie hat keine Uhr.
gift-too-much = Mehr als { $most } kann eine Uhr nicht haben.

## Vacations

away = 🌴 { $player } ist bis { $until } im Urlaub.
vacation-on = 🌴 Du bist bis { $until } im Urlaub, und deine Uhren stehen auf allen Servern. Ein Zug gegen einen Menschen beendet ihn.
move-ends-vacation = 🌴 **Dieser Zug beendet deinen Urlaub**, und deine Uhren laufen auf allen Servern wieder.
vacation-balance = Du hast noch **{ $left }** Urlaub, danach noch { $after }.
vacation-short-clocks = { $games ->
        [one] **Eine deiner Partien hat weniger als { $shortest } Bedenkzeit, ihre Uhr läuft weiter.**
       *[other] **{ $games } deiner Partien haben weniger als { $shortest } Bedenkzeit, ihre Uhren laufen weiter.**
    }
vacation-allowance = Du hast { $days } Tage pro Jahr, und es zählt nur die Zeit, die du weg bist. Dauert ein Urlaub höchstens { $undo }, kostet er nichts.
vacation-over = Dein Urlaub ist vorbei, und deine Uhren laufen.
vacation-left = Du hast noch { $left } Urlaub.
vacation-already-over = Dieser Urlaub ist schon vorbei.
vacation-used-up = Du hast deine { $days } Urlaubstage in den letzten zwölf Monaten aufgebraucht. Dein Gegner kann dir aber mit `/samurai moretime` Zeit schenken.
vacation-ending = { $player }, dein Urlaub endet am { $until }, dann laufen deine Uhren wieder.

## Draws and takebacks

offer-draw = { $to }, { $by } bietet dir **Remis** an.
offer-takeback = { $to }, { $by } möchte den eigenen letzten Zug **zurücknehmen**.
offer-accepted = Angenommen.
offer-declined = Abgelehnt.
offer-lapsed = Verfallen.
offer-waiting = Dieses Angebot hast du schon gemacht, und es steht noch.
offer-one-a-turn = Du kannst pro Zug nur ein Angebot machen.
offer-own = Das ist dein eigenes Angebot. Darauf antwortet dein Gegner.
offer-closed = Dieses Angebot gilt nicht mehr.
takeback-rated = Züge lassen sich nur in ungewerteten Partien zurücknehmen.
takeback-nothing = Du hast keinen Zug zum Zurücknehmen.
taken-back = ↩️ Ein Zug wurde zurückgenommen.
you-offered-draw = Du hast in Partie { $game } Remis angeboten.
you-asked-takeback = Du hast in Partie { $game } um Rücknahme deines letzten Zugs gebeten.
you-agreed-draw = Ihr habt euch in Partie { $game } auf Remis geeinigt.
you-allowed-takeback = Du hast die Rücknahme in Partie { $game } erlaubt.
you-declined = Du hast abgelehnt.

## Ratings

record = { $wins } gewonnen, { $losses } verloren, { $draws } remis
rating-changes = Wertungen: { $red } · { $black }
provisional = vorläufig
leaderboard-provisional = Vorläufig (?): noch zu wenige Partien oder Gegner
leaderboard-unrated = Nur ungewertete Partien
leaderboard-you = Dein Platz
leaderboard-key = gewonnen – verloren – remis
profile-unrated = { $player } · noch keine Wertung
profile-rating = { $player } · Wertung **{ $rating }** (Abweichung { $deviation })
profile-rank = Platz { $rank } von { $players }
profile-empty = Keine beendeten Partien gegen Menschen auf diesem Server.
profile-vacation = Resturlaub: { $left }
profile-colour = Mit { $colour }: { $record }
profile-against-you = Gegen dich: { $record }
profile-past = **Frühere Partien**
profile-running = **Spielt gerade** · { $games }
profile-puzzles = { $days ->
        [one] Rätselserie: 1 Tag
       *[other] Rätselserie: { $days } Tage
    }
profile-titles = 🏆 { $titles ->
        [one] Meistertitel: { $season }
       *[other] { $titles } Meistertitel, zuletzt: { $season }
    }
profile-ladder = Leiter: Platz { $place }
streak-wins = Serie: { $games } gewonnen
streak-losses = Serie: { $games } verloren
streak-draws = Serie: { $games } remis
past-won = Sieg gegen { $opponent }
past-lost = Niederlage gegen { $opponent }
past-drawn = Remis gegen { $opponent }
past-casual = ungewertet
chart-title = { $games ->
        [one] Wertung nach 1 Partie
       *[other] Wertung in { $games } Partien
    }
chart-alt = { $title }: Tiefstwert { $lowest }, Höchstwert { $highest }, jetzt { $latest }.
not-for-bots = Das ist ein Bot. Nenne eine Person.

## Settings

settings-title = **Deine Einstellungen**, auf allen Servern
setting = { $name }: **{ $value }**
setting-reminders = Erinnerungen
setting-previews = Vorschau vor dem Zug
setting-forced = Wenn nur ein Zug erlaubt ist
setting-view = Unten auf meinen Brettern
setting-coach = Coach gegen den Computer
coach-auto = auf den Stufen 1 bis { $level }
setting-language = Sprache
setting-challengers = Wer mich herausfordern darf
setting-blocked = Blockierte Personen
setting-hour = Deine tägliche DM kommt um **{ $time }**. `/samurai settings` mit `hour` ändert das.
setting-channel = Kanal für Partien
setting-clock = Standard-Bedenkzeit
setting-turns = Wenn ich am Zug bin
setting-club = Clubkanal
setting-feed = Neuigkeiten
setting-board = Standardbrett
setting-bans = Gesperrte Personen
setting-off = aus
setting-window = { $window } je Abstimmung
setting-puzzle-hour = täglich um { $hour } UTC
setting-puzzle-resting = ruht, bis jemand eines löst
no-club = noch keiner
any-channel = jeder
blocked = { $player } kann dich nicht mehr herausfordern und erfährt nichts davon. Aufheben kannst du das in `/samurai settings`.
block-self = Du kannst dich nicht selbst blockieren.

## Privacy

privacy =
    {"**"}Was ich über dich speichere**
    - Deine Discord-ID, deinen Benutzernamen, Anzeigenamen und deine Sprache, sobald du spielst, übst, eine Einstellung änderst oder herausgefordert oder blockiert wirst.
    - Deinen Nickname auf jedem Server, auf dem du spielst.
    - Deine Herausforderungen, Partien, Züge und deren Zeitpunkte, mit den IDs ihrer Server und Kanäle.
    - Deine Wertungen, Pläne, Urlaube, Einstellungen und Blockierungen sowie deinen Stand in Lektion, Kurs und Rätseln und deine letzten Fehler.
    - Deine Anmeldungen und Titel in Ligen und deinen Platz auf einer Leiter.
    - Deine Stimmen in der Partie eines Servers, ob du ihr folgst, und deine Versuche bei den letzten Rätseln des Tages.
    - Ob du auf eine Partie wartest oder von Wartenden hören willst, und jede Sperre für die Partien eines Servers, samt Grund.
    Ich lese keine Nachrichten und nutze all das nur für den Spielbetrieb. Wer mich hostet, bewahrt es auf, bis du es löschst, oder noch { $days } Tage, nachdem ich vom zugehörigen Server entfernt wurde. Gelöschtes bleibt { $backups } Tage in meinen täglichen Backups, sofern mein Host nichts anderes festgelegt hat.
export-done = Das speichere ich über dich. Zeiten stehen in Millisekunden seit 1970.
export-alt = Deine Daten, als JSON.
export-wait = Ich stelle die Daten zusammen. Einen Moment…
export-compressed = `{ $file }` war zu groß für Discord und ist daher mit gzip komprimiert.
export-too-large = Selbst komprimiert ist `{ $file }` zu groß für Discord. Bitte frag die Person danach, die mich hostet.
erase-ask =
    {"**"}Deine Daten löschen, auf allen Servern?** Das lässt sich nicht rückgängig machen.
    Deine Namen, Einstellungen, Wertungen, Übungspartien, Rätsel und dein Stand im Kurs verschwinden. Deine Gegner behalten ihre Partien und Wertungen, mit einer anonymen Person an deiner Stelle. Nachrichten, die schon in Discord stehen, bleiben, ebenso deine ID bei allen, die dich blockiert haben, und bei Servern, die dich gesperrt haben.
erase-resigns = { $games ->
        [one] ⚠️ Damit **gibst du deine laufende Partie auf**.
       *[other] ⚠️ Damit **gibst du deine { $games } laufenden Partien auf**.
    }
erase-done = Deine Daten sind gelöscht. Wenn du wieder spielst, fängst du von vorn an.
erase-begun = Ich lösche deine Daten. Bei so vielen Partien dauert das einen Moment; du musst nichts weiter tun.
erase-busy = Ich lösche deine Daten noch. Versuch es bitte in einer Minute noch mal.
erase-server-busy = Ich lösche die Daten, die dieser Server hatte, bevor er mich entfernt hat. Versuch es bitte in einer Minute noch mal.

## Moderators

admin-title = **Einstellungen dieses Servers**
needs-moderator = Dafür brauchst du die Berechtigung „Server verwalten“.
end-ask = Diese Partie jetzt beenden? Ergebnis: **{ $result }**.
end-done = Du hast Partie { $game } beendet.
end-already = Partie { $game } ist schon vorbei.
annul-ask = Diese Partie annullieren? Ihr Ergebnis wird gestrichen, und die Wertungen des Servers werden neu berechnet.
annul-done = Du hast Partie { $game } annulliert, und die Wertungen sind neu berechnet.
annul-begun = Ich berechne die Wertungen des Servers ohne Partie { $game } neu. Gleich ändern sich alle auf einmal, und das steht dann im Thread der Partie.
annul-nothing = Partie { $game } hat kein Ergebnis zum Annullieren.
annulled = Die Moderation hat Partie { $game } **annulliert**. Sie zählt nicht mehr.
ruling-changes-no-table = Diese Partie zählt nicht mehr für Liga oder Leiter, also ändert sich keine Tabelle und kein Platz.
correct-ask = Diese Ligapartie korrigieren? Neues Ergebnis: **{ $result }**. Die Tabelle wird angepasst, die Wertungen auch, falls die Partie sie verändert hat.
correct-done = Du hast Partie { $game } korrigiert.
corrected = Die Moderation hat das Ergebnis von Partie { $game } **korrigiert**.
overview-no-league = **Liga** · es läuft keine
overview-league = **{ $season }** · { $channel } · { $state }
overview-entered = Angemeldet: { $entrants }.
overview-month = **Dieser Monat** · Spieler: { $players } · Partien: { $games }
log-title = **Was die Moderation getan hat**, in den letzten { $days } Tagen
activity-club = der Club
activity-league = die Liga
activity-ladder = die Leiter
activity-games = neue Partien
channel-shut = ⏸️ Ich kann in { $channel } gerade nicht posten. Was dorthin gehört, wartet und geht dann von selbst weiter.
channel-gone = ⏸️ Der Kanal dafür wurde gelöscht. Es geht weiter, sobald die Moderation in einem anderen `/samurai-admin move` nutzt.
concern-shut = Ich kann in { $channel } nicht posten. Darauf wartet: { $what }. Gib mir dort diese Berechtigungen: { $permissions }. Oder nutze `/samurai-admin move` in einem anderen Kanal.
concern-gone = Ein Kanal wurde gelöscht. Auf einen neuen wartet: { $what }. Nutze `/samurai-admin move` im gewünschten Kanal. Die laufenden Partien ziehen mit, sichtbar für alle, die ihn sehen.
concern-post-refused = Discord hat in { $channel } einen Beitrag von mir abgelehnt, obwohl ich dort posten darf. Prüfe die AutoMod-Regeln des Servers und versuch es dann noch mal.
concern-no-threads = Ich habe in { $channel } keinen Thread für eine Partie bekommen, sie läuft daher im Kanal. Ich brauche dort: { $permissions }. `/samurai-admin show` zeigt, wann das behoben ist.
concern-panel-deleted = Das Club-Panel wurde zweimal gelöscht und bleibt daher weg. `/samurai-admin panel` postet es neu.
concern-league-post-deleted = Die Anmeldung oder eine Tabelle der Liga wurde zweimal gelöscht und bleibt daher weg. **Noch mal** in `/samurai-admin show` holt sie zurück.
concern-role-refused = Ich konnte die Meisterrolle nicht weitergeben und versuche es eine Woche lang weiter. Ich brauche „Rollen verwalten“ und eine eigene Rolle darüber, und sie darf keine Moderationsrechte haben. `/samurai-admin league set` nimmt eine andere Rolle.
mend-begun = Ich versuche es noch mal. In einer Minute zeigt `/samurai-admin show`, ob noch etwas nicht stimmt.
alerts-will-come = Falls das einmal die Moderation braucht, schreibe ich dir eine DM. `/samurai-admin alerts` stellt das ab.
alerts-on = Ich schreibe dir eine DM, wenn etwas von dir Eingerichtetes die Moderation braucht.
alerts-off = Du bekommst keine solchen DMs mehr. Stattdessen erfährt es, wer von der Moderation mich als Nächstes nutzt. `/samurai-admin alerts` stellt sie wieder an.
move-done = Jetzt in { $channel }: { $what }.
move-nothing = Nichts wartet darauf, hierher verlegt zu werden.
move-ask = Nach { $channel } verlegen? Betroffen: { $what }.
move-which = Nichts hat seinen Kanal verloren. Was soll trotzdem nach { $channel } umziehen?
move-who-sees = Laufende Partien ziehen mit um. **Wer diesen Kanal sieht, sieht auch sie, und wer ihn nicht sieht, verliert kampflos.**
move-into-the-club = Partien im Kanal des Clubs lassen sich vom ganzen Server aus ansehen.
move-needs-channel = Nutze das in einem normalen Textkanal, in dem jede Partie einen Thread haben kann.

## The computer, and fresh boards

computer-name = Computer
thinking = { $player } denkt nach: { $reach }.
opponent-introduction = **{ $name }**, Stufe { $level }. { $style }
opponent-style = { $level ->
        [1] Das Küken hüpft aufs Geratewohl und übersieht manchmal einen Sieg direkt vor dem Schnabel.
        [2] Der Hase schielt auf deine Antworten und springt los, ehe er die Hälfte gesehen hat.
        [3] Der Frosch sieht, was nah ist und vorn. Lange Züge und Rückzüge entgehen ihm oft.
        [4] Die Maus prüft die meisten deiner Antworten, vergisst aber gern den Doppelzug über ANZEN.
        [5] Die Katze stellt Fallen, die im zweiten Zug zuschnappen, und sieht deine nicht immer.
        [6] Der Affe rechnet für beide zwei Züge voraus und tappt selten in eine kurze Falle.
        [7] Der Marderhund engt dich gern ein, sieht aber nicht weit.
        [8] Der Fuchs lässt dir so wenige Züge wie möglich und wartet auf einen Fehler.
        [9] Die Eule sieht weit in jede Folge, in der deine Züge erzwungen sind.
        [10] Der Bär drückt langsam zu und lässt selten los.
        [11] Der Wolf kann einem erzwungenen Sieg über Dutzende Züge folgen.
       *[12] Der Tiger nimmt sich für jeden Zug eine Sekunde und prüft über eine Million Stellungen.
    }
opponent-passed = ✅ geschafft
opponent-wins = Siege: { $wins } von { $needed }
opponent-helped-wins = mit Hilfe: { $wins }
alt-opponents = Die Gesichter der zwölf Gegner, jedes mit deinen Siegen. Das Menü nennt dieselben.
practice-title = **Übung** · Mit { $wins } Siegen ohne Hilfe ist ein Gegner geschafft.
practice-about = Nur du siehst diese Partien, und keine Wertung ändert sich. Jeder Gegner steht dir offen.
    .table = Jeder Gegner steht dir offen.
practice-terms = Private Übung auf Stufe { $level } · ohne Uhr · { $board }
practice-played = Übungspartien: { $games }
practice-highest = **{ $name }** geschafft, Stufe { $level } von { $last }
practice-won-with-help = Dieser Sieg zählt gesondert, denn ein Tipp, eine Rücknahme oder der Coach hat geholfen.
practice-step-down = Nach { $losses } Niederlagen in Folge hilft vielleicht eine Partie gegen { $opponent }
practice-try-a-person = Du bist bereit für eine Partie gegen einen Menschen. **Spielen** findet dir eine.
hint-samurai = 💡 Zieh den Samurai, der auf **{ $square }** steht.
hint-symbol = 💡 Zieh den Samurai, der auf **{ $square }** steht, und lande auf: { $symbol }.
hint-move = 💡 Ich würde **{ $played }** spielen.
practice-went-back = ↩️ Du bist wieder bei Zug { $number }.
practice-too-many = Du hast { $most } offene Übungspartien, mehr geht nicht. Beende erst eine oder gib sie auf.
practice-no-board = Auf jedem frischen Brett läuft eine gewertete Partie von dir, und dort übe ich nicht. `/samurai challenge` gegen mich nimmt `board:standard`.
practice-damaged = Die Daten dieser Partie sind beschädigt, sie kann nicht weitergehen.
practice-over = Eine beendete Partie lässt sich nicht zurücknehmen. Nach einer Niederlage auf dem Brett beginnt **Noch mal** bei deinem Verlustzug.
practice-abort-ask = Du hast in Partie { $game } noch nicht gezogen. Du kannst sie **abbrechen**, und niemand verliert.
level-needs-computer = `level` gilt für Partien gegen mich. Nenne mich als `opponent` oder lass `level` weg.
computer-no-draw = Ich spiele immer weiter. Du kannst einen Zug zurücknehmen oder aufgeben.
fair-play-move = Das ist die aktuelle Stellung deiner gewerteten Partie { $game }, und darauf antworte ich nicht. Komm wieder, wenn es dort weitergegangen ist.
fair-play-no-help = Keine Tipps, keine Rücknahme und kein Coach, solange deine gewertete Partie { $game } auf diesem Brett läuft.
fair-play-board = Auf diesem Brett läuft deine gewertete Partie { $game }. Bis sie vorbei ist, helfe ich dort nicht.
fair-play-review = In dieser Partie kommt die aktuelle Stellung deiner gewerteten Partie { $game } vor. Meine Meinung sage ich, sobald es dort weitergegangen ist.
fair-play-puzzle = Das würde dir etwas über die aktuelle Stellung deiner gewerteten Partie { $game } verraten. Komm wieder, wenn sie weitergegangen ist.
computer-no-gift = Danke, aber meine Uhr läuft nie.
coach-warning = ✋ **{ $played }** verliert sofort. Nach { $reply } hättest du keinen Zug mehr. Mindestens einer deiner anderen Züge vermeidet das.
coach-way-back = ✋ Was du auch spielst, binnen zwei Runden kannst du ohne Zug dastehen. Bei Zug { $number } war es noch zu halten.
coach-about = Noch ist nichts gespielt. `/samurai settings` schaltet den Coach aus.
    .table = Noch ist nichts gespielt. `coach off` schickt den Coach weg.
board-name = Brett { $number }
board-standard = das Standardbrett
board-fresh = ein ausgelostes, auf Fairness geprüftes Brett
board-to-be-drawn = ein neues Brett
board-own = das eigene Brett dieses Servers
no-such-board = `board` ist `standard`, `fresh` oder eine Zahl von { $first } bis { $last }.

## Replays and reviews

replay-start = Die Grundstellung. Züge in dieser Partie: { $total }.
replay-step = Zug { $number } von { $total }: { $player } spielte **{ $played }**.
review-running = Laufende Partien analysiere ich nicht.
review-wait = Ich analysiere die Partie. Das dauert ein paar Sekunden…
review-turned = **Partie { $game } kippte mit Zug { $number }: { $played }.**
review-plain-mistake = **Partie { $game }: Der klare Fehler war Zug { $number }, { $played }.**
review-idea = Die Idee: **{ $idea }**
review-best = ⭐ { $whose ->
        [own] Dein bewiesener Sieg
       *[other] Bewiesener Sieg von { $colour }
    }: Zug { $number }, { $played }.
why-wasted-anzen = Der Zug landet auf ANZEN, und danach verliert jeder Extrazug zwingend.
why-opponents-anzen = Danach konnte { $winner } auf ANZEN landen und mit dem Extrazug den Sieg erzwingen.
why-whom = { $whose ->
        [own] hattest du
       *[other] hatte { $loser }
    }
why-no-symbol = Danach lag { $whose ->
        [own] neben deinen Samurai
       *[other] neben den Samurai von { $loser }
    } { no-symbol }, und { $winner } konnte auf diesem Symbol landen.
why-least = { $least ->
        [one] 1 Feld
       *[other] { $least } Felder
    }
why-no-room = Nach der Antwort { $reply } von { $winner } { why-whom } keinen Platz für { why-least }.
why-no-room-across = Nach der Antwort { $reply } von { $winner } { why-whom } keinen Platz für { why-least } über { a-symbol }.
why-unprotected = Damit war { $whose ->
        [own] dein Schutz
       *[other] der Schutz von { $loser }
    } weg, und { $winner } konnte mit { $reply } den Sieg erzwingen.
why-squeezed = Nach der Antwort { $reply } von { $winner } { why-whom } { $moves ->
        [one] nur einen Zug, und der verliert zwingend.
       *[other] { $moves } Züge, und alle verlieren zwingend.
    }
why-missed-win = Mit einem anderen Zug { why-whom } { $turns ->
        [0] einen erzwungenen Sieg.
        [one] einen sofortigen Sieg.
       *[other] einen erzwungenen Sieg in { $turns } Zügen.
    }
review-decisive = **{ $colour } hat die Partie mit Zug { $number } verloren: { $played }.** Danach kann { $other } gewinnen, egal was { $colour } tut. Das ist bewiesen.
review-holds = **{ $played }** war besser: Danach finde ich keinen erzwungenen Verlust. Das ist meine Einschätzung, kein Beweis.
review-missed = In Zug { $number } hätte { $colour } mit **{ $played }** gewinnen können, egal was { $other } tut. Das ist bewiesen.
review-no-decisive = Ich finde keinen einzelnen Zug, der diese Partie auf dem Brett verloren hat.
review-none-missed = Ich finde keinen verpassten Sieg.
review-unclaimed = Als die Partie endete, hätte { $colour } gewinnen können, egal was { $other } tut. Das ist bewiesen.
review-key = „Bewiesen“ heißt, dass ich jede Verteidigung geprüft habe; die Variante zeigt eine. Ein früherer Fehler kann tiefer liegen, als ich gerechnet habe.
review-entry = Zug { $number }: { $played }
line-start = Die Stellung vor Zug { $number }.
line-step = Schritt { $step } von { $steps }: { $played }
choices-title = Wie viele Züge jede Seite zur Wahl hatte
choices-alt = Ein Diagramm, wie viele Züge jede Seite zur Wahl hatte. Rot zuletzt: { $red }. Schwarz zuletzt: { $black }.
gif-wait = Ich zeichne die Partie. Einen Moment…
gif-about = Speichere das GIF, um es zu behalten.
    .table = Das ist die Partie als Animation.
gif-alt = Samurai-Partie { $game }, animiert. Züge: { $moves }.
record-about = Die Notation ist reiner Text. Das Programm `samurai` öffnet sie mit `--game`.
record-alt = Die Notation der Samurai-Partie { $game }.

## Exploring and plans

explore-title = **Partie { $game } ausprobieren**, ab Zug { $number }
explore-about = Wähle Züge für beide Seiten. Niemand sonst sieht sie, und nichts wird gespielt. `/samurai move` gilt weiter für die echte Partie.
explore-about-plans = Endet eine Variante mit deiner Antwort, kannst du sie als Plan speichern, den ich dann für dich spiele.
explore-to-move = { $token } **{ $colour }** am Zug: { $reach }.
explore-stuck = **IKI ZUMARI**: { $colour } könnte nicht ziehen. Verlangt wären { $reach }.
explore-draw = Hier wäre die Partie **remis**.
explore-behind = Die echte Partie ist schon weiter, bei Zug { $number }.
explore-left-out = { $moves ->
        [one] Der Zug danach wurde weggelassen.
       *[other] Die { $moves } Züge danach wurden weggelassen.
    }
explore-too-long = Länger kann die Variante nicht werden. Geh einen Zug zurück oder setze sie zurück.
plan-saved = 📌 **Gespeichert.** Folgt die Partie dieser Variante, spiele ich deine Züge sofort.
plan-saved-waiting = 📌 **Gespeichert.** Der Plan beginnt, sobald du selbst **{ $mv }** spielst; danach spiele ich deine Antworten sofort.
plan-known = 📌 Deine Pläne decken diese Variante schon ab.
plan-too-late = ❌ Die Partie ist inzwischen weiter, daher wurde nichts gespeichert.
plan-too-long = Ein Plan darf { $most } Züge haben, diese Variante hat { $moves }. Geh ein paar zurück.
plan-too-many = ❌ Du kannst pro Partie { $most } Pläne haben. Entferne einen und speichere die Variante noch mal.
plan-clash = Nach { $after } planst du schon **{ $old }**, in dieser Variante folgt aber **{ $new }**. Den bisherigen Plan ab dort ersetzen?
plans-title = **Deine Pläne in Partie { $game }**: { $plans }
plans-about = Nur du siehst sie. Ein Plan verschwindet, wenn er ausgespielt ist oder die Partie von ihm abweicht.
plans-gone = Etwaige geplante Antworten sind gelöscht.
plans-will-go = { $plans ->
        [one] Wird die Rücknahme erlaubt, wird dein Plan in dieser Partie gelöscht.
       *[other] Wird die Rücknahme erlaubt, werden deine { $plans } Pläne in dieser Partie gelöscht.
    }
plans-cleared = { $plans ->
        [one] Dein Plan in dieser Partie wurde gelöscht.
       *[other] Deine { $plans } Pläne in dieser Partie wurden gelöscht.
    }

## The lesson

the-lesson = Die Lektion
lesson-title = **Schritt { $number } von { $steps }: { $title }**
lesson-how = Ein Zug heißt nach seiner Weite und seinem Zielfeld, etwa „3 leer“. Wähle einen oder gib ihn mit `/samurai move` ein.
    .table = Tippe Länge und Zielfeld, etwa `3 leer`, oder die Nummer einer Auswahl.
lesson-count-title = Die Zugweite
lesson-count =
    Du gewinnst, wenn dein Gegner keinen Zug mehr hat. Samurai ziehen in gerader Linie, auch diagonal, und springen oder schlagen nie.
    Die Zahl der Felder ist die Zugweite. Sie muss **dieselbe sein wie im Zug davor, eins mehr oder eins weniger**.
    Du bist Rot, unten, und Schwarz ist gerade **3** Felder gezogen. 👉 Spiele den Zug mit erlaubter Zugweite.
lesson-first-title = Das erste Feld
lesson-first =
    Schwarz ist auf einem **Schwert** gelandet. Also muss das **erste Feld**, das du betrittst, ein Schwert sein. Wo du anhältst, liegt bei dir. Die Bretter wechseln, also such die Symbole in jeder Partie neu.
    Die Schwerter neben deinen Samurai sind umrahmt. 👉 Spiele den Zug, der zuerst über eines davon führt.
lesson-blank-title = Leere Felder
lesson-blank =
    Schwarz ist **4** Felder gezogen und auf einem **leeren** Feld gelandet, also darfst du in jede Richtung losziehen. Die Regel zur Zugweite gilt weiter. Ein SHIRO, das Startfeld eines Samurai, zählt als leer.
    👉 Mach einen erlaubten Zug, der auch auf einem leeren Feld landet.
lesson-example-title = „2 Drache“
lesson-example =
    Rot hat mit **2 Drache** eröffnet: 2 Felder weit, auf einen Drachen. Diesmal bist du Schwarz, oben, und deine neun Antworten sind markiert: 1 bis 3 Felder, zuerst über einen Drachen.
    👉 Wähle eine, nach der Rot zuerst über einen **Vogel** muss.
lesson-anzen =
    Du bist wieder Rot. Die goldene Mitte ist ANZEN. Einmal pro Partie darfst du dort landen und dann **noch mal ziehen**.
    👉 Lande auf ANZEN.
lesson-extra =
    Ein **freier** Zug geht 1 bis 7 Felder weit, in beliebiger Richtung, mit einem beliebigen deiner Samurai. Auch der erste Zug einer Partie ist frei.
    👉 Mach deinen Extrazug.
lesson-protection-title = Schutz
lesson-protection =
    Drei schwarze Samurai haben noch nie gezogen, also ist Schwarz **geschützt**: Du musst Schwarz einen Zug lassen.
    Der einzige Weg von Schwarz über einen Drachen, von a11 aus, ist auf a8 versperrt. 👉 Spiele den Zug, der Schwarz eine Antwort lässt.
lesson-win-title = IKI ZUMARI
lesson-win =
    Schwarz hat zwei Samurai gezogen und ist nicht mehr geschützt. Wer nicht ziehen kann, verliert.
    👉 Gewinne: Lande auf einem Symbol, das **kein schwarzer Samurai neben sich hat**.
lesson-defence-title = Verteidigung
lesson-defence =
    Das kann auch dir passieren. Dein Samurai auf b7 muss ziehen, und nur er steht neben einem **Drachen**. Kann Schwarz danach auf einem Drachen landen, verlierst du.
    Tippe auf einen Zug, um die Antworten von Schwarz zu sehen, und geh **Zurück**, wenn ein Strahl auf einem Drachen endet. 👉 Bestätige den Zug, der nicht verliert.
    .table =
        Das kann auch dir passieren. Dein Samurai auf b7 muss ziehen, und nur er steht neben einem **Drachen**. Kann Schwarz danach auf einem Drachen landen, verlierst du.
        Wähle einen Zug, um die Antworten von Schwarz zu sehen, und geh **Zurück**, wenn eine auf einem Drachen endet. 👉 Bestätige den Zug, der nicht verliert.
lesson-stopped = `/samurai learn` setzt die Lektion dort fort, wo du aufgehört hast.
lesson-right = ✅ **{ $played }** ist richtig.
lesson-wrong-landing = ❌ **{ $played }** ist erlaubt, aber schau aufs Zielfeld: { $found } statt **{ $wanted }**.
lesson-banned = Kein gegnerischer Samurai könnte zuerst über { a-symbol } und { $least ->
        [one] 1 Feld
       *[other] { $least } Felder
    } weit ziehen.
lesson-no-win = ❌ Nach **{ $played }** kann Schwarz noch { $reply } spielen. Probier einen anderen Zug.
lesson-won = ✅ **{ $played }**: **IKI ZUMARI!** Schwarz kann nicht ziehen, und du gewinnst.
lesson-lost = ❌ Auf **{ $played }** folgt { $reply }, und du hast keinen Zug mehr.
lesson-survived = ✅ Nach **{ $played }** setzt dich keine Antwort von Schwarz fest. Sieh dir die Antworten vor jedem Zug an.
lesson-over =
    Das ist schon das ganze Spiel. Ein Tipp: **Bleib so lange wie möglich geschützt** und lass deinem Gegner wenige Antworten. Mehr steht im Kurs.
lesson-first-game = Bereit für eine sanfte erste Partie? { $name } ist der erste von zwölf Computergegnern.
lesson-back-to-challenge = [Die Herausforderung](<{ $link }>) von { $challenger } wartet auf dich.
lesson-over-typed = Nur du siehst diese Partie. `/samurai home` führt dorthin zurück, und zu Partien gegen Menschen.

## The rules

rules-moving =
    {"**"}Das Spiel**
    Lass deinem Gegner keinen Zug, und du gewinnst.
    Jede Seite hat vier Samurai, die auf den SHIRO am eigenen Rand starten. Ein Samurai zieht in gerader Linie: waagerecht, senkrecht oder diagonal. Er springt nie und schlägt nie.
    Rot eröffnet mit einem **freien Zug**: 1 bis 7 Felder, in beliebiger Richtung. Die Pfeile zeigen vier davon.
    -# Unsere Auslegung: Das Regelblatt hat kein Bild, dieses Brett ist also eine Rekonstruktion.
rules-demand =
    {"**"}Jeder Zug gibt die Antwort vor**
    Ein Zug wird mit seiner Weite und seinem Zielfeld angesagt. Hier hat Rot **2 Drache** gespielt, also muss Schwarz:
    1. gleich viele Felder ziehen, eins mehr oder eins weniger: **1 bis 3**;
    2. zuerst über dieses Symbol: Das **erste** betretene Feld muss ein **Drache** sein. Das letzte ist beliebig.
    Nur die umrahmten Drachen liegen neben einem schwarzen Samurai. Die neun Antworten sind markiert.
rules-blanks =
    {"**"}Leere Felder**
    Nach einer Landung auf einem leeren Feld ist **jedes erste Feld** erlaubt, nur die Zugweite ist vorgegeben. Ein SHIRO zählt als leer.
    Hier hat Rot **5 leer** gespielt, also zieht Schwarz 4 bis 6 Felder in beliebiger Richtung. Ein leeres Feld lässt dem Gegner viel Auswahl.
    -# Unsere Auslegung: Ein Zug geht mindestens 1 Feld weit, und nur das Brett begrenzt ihn.
rules-anzen =
    {"**"}ANZEN**
    Einmal pro Partie darf jede Seite in der Mitte landen und macht dann einen freien **Extrazug**: 1 bis 7 Felder, in beliebiger Richtung.
    Hier ist Rot auf ANZEN gelandet und hat dann **2 Drache** gespielt. Schwarz antwortet nur darauf.
    -# Unsere Auslegung: Der Extrazug ist Pflicht, jeder Samurai darf ihn machen, und ANZEN zu überqueren kostet nichts.
rules-protection =
    {"**"}Schutz**
    Solange drei deiner Samurai noch nie gezogen haben, muss dein Gegner dir einen Zug lassen.
    Hier ist **5 Drache** verboten: Der einzige Weg von Schwarz über einen Drachen, von a11 aus, ist auf a8 versperrt.
    -# Unsere Auslegung: Die Rückkehr aufs Startfeld erneuert den Schutz nicht. Hausregel: Wären alle Züge verboten, sind alle erlaubt, und die Antwort ist frei.
rules-end =
    {"**"}IKI ZUMARI**
    Wer nicht ziehen kann, verliert.
    Hier hat Rot **4 Schwert** gespielt. Zwei schwarze Samurai haben kein Schwert neben sich, und die anderen beiden wären am Rand, bevor sie 3 Felder gezogen sind.
    -# Hausregeln: Die Partie ist remis, wenn eine Stellung zum dritten Mal vorkommt, oder nach { $moves } Zügen. Sie kann auch durch Aufgabe, Einigung oder Zeitablauf enden.

## Puzzles

the-puzzle = Das Rätsel
puzzle-of-the-day = Rätsel des Tages
puzzle-of-a-past-day = Ein früheres Rätsel des Tages
puzzle-second-chance = Zweite Chance
puzzle-from-a-game = Aus Partie { $game }
puzzle-title = **{ $name }** · { $colour } zieht und gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
puzzle-title-hold = **{ $name }** · { $colour } zieht und verliert nicht
puzzle-title-hold-out = **{ $name }** · { $colour } zieht und hält länger durch
puzzle-again = 🔁 Das hier hast du vor ein paar Tagen nicht geschafft.
puzzle-seen = Das hier hast du schon einmal gesehen.
puzzle-anzen-counts-once = Eine Landung auf ANZEN und ihr Extrazug zählen als ein Zug.
puzzle-none = Du hast gerade kein Rätsel offen. Starte eins mit `/samurai puzzle`.
puzzle-anzen-spent = Beide Seiten haben ANZEN verbraucht, niemand darf dort landen.
puzzle-solution-costs = Nur das Ansehen der Lösung kostet dich heute die Serie.
puzzle-solution = Die Lösung: { $line }
puzzle-forfeited = Du hast die heutige Lösung gesehen. Morgen kann eine neue Serie beginnen.
puzzle-right = ✅ **{ $played }** ist richtig. Ich antworte { $reply }.
puzzle-right-anzen = ✅ **{ $played }** ist richtig. Finde jetzt den Extrazug.
puzzle-loses = ❌ **{ $played }** verliert gegen { $reply }.
puzzle-escape = ❌ **{ $played }** gewinnt nicht rechtzeitig. Es { $replies ->
        [one] bleibt eine Antwort
       *[other] bleiben { $replies } Antworten
    }, und ich entkomme mit { $reply }.
puzzle-wrong = ❌ Nach **{ $played }** gewinnt kein Zug rechtzeitig.
puzzle-as-played = ❌ **{ $played }** ist der Zug, der die Partie verloren hat.
puzzle-no-answer = Bei genauerem Hinsehen finde ich hier keinen Zug, der das schafft.
puzzle-solved = ✅ **{ $played }**: IKI ZUMARI! Gelöst.
puzzle-held = ✅ **{ $played }** hält: Danach finde ich keinen erzwungenen Verlust.
puzzle-held-out = ✅ **{ $played }** hält durch: Nichts schlägt den Zug { $turns ->
        [one] sofort
       *[other] in { $turns } Zügen
    }. Die Partie war schon verloren, aber nur gegen genaues Spiel.
puzzle-will-return = In { $days } Tagen kommt es wieder, als zweite Chance.
puzzle-level = Rätselniveau: { $level }
puzzle-about = Rätsel { $id } · { $grade } ({ $difficulty }) · { $ideas }
puzzle-streak = 🔥 Rätsel des Tages in Folge: **{ $days }**
mistakes-wait = Ich sehe deine letzten Partien durch…
mistakes-found = In { $games ->
        [one] deiner letzten Partie
       *[other] deinen letzten { $games } Partien
    } finde ich { $mistakes ->
        [0] keinen neuen kurzen, bewiesenen Fehler.
        [one] **einen Fehler**, aus dem du lernen kannst.
       *[other] **{ $mistakes } Fehler**, aus denen du lernen kannst.
    }
mistakes-waiting = Frühere Fehler, die auf dich warten: { $mistakes }
mistakes-none = Ich habe noch keine Fehler von dir. Nach einer Partie werden verpasste Siege und schnelle Verluste hier zu Rätseln.
mistakes-done = ✅ Du hast alle deine Fehler berichtigt. Neue kommen aus deinen nächsten Partien.
mistakes-later = Das ist alles für heute. { $mistakes ->
        [one] Der eine, den du nicht geschafft hast, kommt
       *[other] Die { $mistakes }, die du nicht geschafft hast, kommen
    } binnen { $days } Tagen wieder.

## The course. A chapter has at most 60 words, and a title at most 27 characters.

course-title = **So gewinnst du** · Jedes Kapitel hat eine Idee und ein paar Stellungen zum Ausprobieren.
chapter-done = 🎓 Du hast **{ $title }** abgeschlossen.
course-done = 🎓 **Du hast den Kurs abgeschlossen.** Rätsel auf deinem Niveau halten ihn frisch.
idea-win-at-once = Sofort gewinnen
chapter-win-at-once = Sieh dir vor jedem Zug die Felder neben den gegnerischen Samurai an. Fehlt dort ein Symbol? **Lande darauf, und dein Gegner hat keinen Zug.** Das klappt auch, wenn jeder Weg über dieses Symbol versperrt oder für deine Zugweite zu kurz ist.
idea-stay-safe = Nicht sofort verlieren
chapter-stay-safe = Dein Zug bestimmt, welche Antworten dein Gegner hat. **Verfolge jede bis zu ihrem Zielfeld** und frag dich, ob du dann noch ziehen könntest. Hüte dich vor einem Symbol, das neben keinem deiner Samurai läge.
idea-stay-protected = Geschützt bleiben
chapter-stay-protected = Solange drei deiner Samurai noch nie gezogen haben, kannst du nicht verlieren. Keine andere Gewohnheit gewinnt so viele Partien. Also **zieh immer wieder denselben Samurai**. Zieh einen zweiten nur, um zu gewinnen, oder wenn du musst.
idea-double-move = Der Doppelzug
chapter-double-move = Wer auf ANZEN landet, bekommt sofort einen freien Zug: jeder Samurai, 1 bis 7 Felder. Damit erreichst du fast jedes Symbol. Fehlt deinem ungeschützten Gegner eines, **geh erst auf ANZEN und lande dann darauf**. Das geht einmal pro Partie.
idea-guard-anzen = ANZEN bewachen
chapter-guard-anzen = Auch dein Gegner hat einen Doppelzug, und keine Drohung übersieht man leichter. Such seine Samurai, die auf einer Linie mit der Mitte stehen, und zähl die Felder. **Hinterlass eine Zugweite oder ein Symbol, mit dem er dort nicht landen kann.**
idea-scarce-symbol = Das seltene Symbol
chapter-scarce-symbol = Zähle, wie oft jedes Symbol neben den gegnerischen Samurai liegt. **Lande auf dem, von dem sie am wenigsten haben.** Mit nur einem Ausweg hat dein Gegner höchstens drei Züge, und du kannst sie alle prüfen.
idea-long-counts = Weite Züge
chapter-long-counts = Nach deiner 7 muss die Antwort mindestens 6 Felder weit gehen. Das richtige Symbol nützt nichts, wenn vorher der Rand oder ein Samurai kommt. Sieh nach, wie viel Platz dein Gegner hat, und **zieh weiter, als er folgen kann**.
idea-few-replies = Wenige Antworten lassen
chapter-few-replies = Nimm Symbol und Zugweite zusammen und **wähle den Zug, der die wenigsten Antworten lässt**. Ein Gegner mit ein oder zwei Zügen geht dorthin, wohin du ihn schickst. Rechne aus, wo das ist, und halte deinen Siegzug bereit.
idea-break-protection = Den Schutz brechen
chapter-break-protection = Ein geschützter Gegner kann nicht verlieren, also nimm ihm zuerst den Schutz. **Stell eine Forderung, die sein einziger gezogener Samurai nicht erfüllen kann**, wohl aber einer daheim. Dann muss er einen zweiten ziehen, und ab da darfst du ihn festsetzen.

## Help

help-title = **Samurai** ist ein Brettspiel für zwei: Jeder Zug gibt die Antwort vor.
help-admin-title = Diese Befehle erfordern das Recht „Server verwalten“.
help-learn = Das Spiel lernen
help-play = Spielen
help-compete = Wettbewerbe
help-agree = Mit dem Gegner absprechen
help-look-back = Zurückblicken
help-account = Anpassen
help-moderate = Moderieren
command-learn-brief = in fünf Minuten
command-rules-brief = mit Bildern
command-puzzle-brief = jeden Tag ein Rätsel
command-challenge-brief = Partie starten
    .table = Partie starten; mit `level:2` gegen den Computer
command-play-brief = Gegner finden
command-move-brief = ziehen
command-board-brief = Stellung ansehen
command-games-brief = deine Partien
command-explore-brief = privat vorausdenken
command-league-brief = Saisons und Divisionen
command-ladder-brief = nach oben fordern
command-draw-brief = Remis anbieten
command-takeback-brief = um Rücknahme bitten
command-resign-brief = aufgeben, abbrechen
command-moretime-brief = Zeit schenken
command-replay-brief = nachspielen, analysieren
command-watch-brief = laufende Partien
command-leaderboard-brief = die Rangliste
    .table = die meisten Siege
command-profile-brief = Wertung und Partien
command-vacation-brief = Urlaub nehmen
command-settings-brief = deine Einstellungen
command-privacy-brief = deine Daten
command-help-brief = diese Liste
command-home-brief = hier anfangen
command-admin-show-brief = die Lage
command-admin-panel-brief = Club gründen
command-admin-move-brief = nach Kanalverlust
command-admin-alerts-brief = per DM
command-admin-feed-brief = Neuigkeiten
command-admin-together-brief = Abstimmung
command-admin-board-brief = Standardbrett
command-admin-channel-brief = Spielkanal
command-admin-clock-brief = Bedenkzeit
command-admin-language-brief = Sprache
command-admin-end-brief = Partie beenden
command-admin-annul-brief = Ergebnis streichen
command-admin-ban-brief = sperren
command-admin-unban-brief = entsperren
command-admin-export-brief = Ergebnisse
command-admin-league-open-brief = Anmeldung öffnen
command-admin-league-set-brief = ändern
command-admin-league-start-brief = sofort starten
command-admin-league-cancel-brief = jetzt oder nach der Saison
command-admin-league-remove-brief = eine Person
command-admin-league-export-brief = Tabellen und Partien
help-moves = Wähle deinen Zug unter dem Brett oder tippe die Felder, etwa `c1-c3`, oder Zugweite und Zielfeld, etwa `2 leer`. Passen mehrere Züge, wählst du.
    .table =
        Zum Ziehen tippe die Felder, etwa `c1-c3`, oder Zugweite und Zielfeld, etwa `2 leer`. Für eine Auswahl tippe ihre Nummer.
        Tab ergänzt Züge und Befehle, Pfeil hoch holt eine Zeile zurück. Außerdem gibt es `hint`, `undo`, `review`, `course`, `train`, `mistakes`, `menu`, `coach on`, `coach off` und `quit`.

## The terminal

table-no-token = Für Discord führst du `samurai setup` aus. Bis dahin spielst du hier.
table-welcome = Gib einen Zug wie `2 leer` oder `c1-c3` ein, oder `learn`, `help` oder `quit`.
table-player = Spieler { $number }
table-saved = Gespeichert als { $path }.
table-not-saved = { $path } ließ sich nicht schreiben: { $reason }
table-other-board = Diese Partie behält das Brett, auf dem sie begann. `challenge` startet eine neue auf deinem.
table-bad-option = Das versteht `{ $command }` nicht. Mögliche Optionen: { $options }
table-no-options = `{ $command }` hat keine Optionen.
table-discord-only = Das gibt es nur in Discord, ebenso wie Uhren, Wertungen und das Analysebrett.
table-no-such-choice = Es gibt keine Auswahl mit dieser Nummer.
table-long-line = Diese Zeile ist länger als { $most } Bytes, daher habe ich sie übersprungen.
table-title = **Samurai** ist ein Brettspiel für zwei: Jeder Zug gibt die Antwort vor. Wer nicht ziehen kann, verliert.
table-lesson = Das Spiel lernen, in fünf Minuten
table-computer = Gegen den Computer spielen
table-for-two = Eine Partie zu zweit an dieser Tastatur
table-resume = Partie { $game } fortsetzen, bei Zug { $number }
table-choose = Gib eine Zahl ein, oder `help` oder `quit`.
table-tab = Tab zeigt die erlaubten Züge.
table-coach-on = Der Coach ist an und warnt gegen den Computer vor Zügen, die sofort verlieren.
table-coach-off = Der Coach ist aus. `coach on` holt ihn zurück.
table-no-coach = Kommen die Züge aus einer Pipe, gibt es keinen Coach.
table-thinking = { $name } denkt nach…
table-no-review = Es liegt keine Partie auf dem Tisch. `replay` öffnet eine beendete.
table-no-hint = Tipps gibt es in Rätseln und in einer laufenden Partie gegen den Computer.
table-key-samurai = Samurai von { $colour }
table-key-destination = mögliches Ziel
table-key-first-square = erstes Feld
table-key-last-move = letzter Zug
table-key-way = Weg eines Zugs
table-key-blocked = versperrt
table-key-chosen = dieser Samurai
table-key-banned = verboten

## The club

welcome =
    {"**"}Samurai** ist ein Brettspiel für zwei: Jeder Zug gibt die Antwort vor, und wer nicht ziehen kann, verliert. Gespielt wird hier Zug um Zug, über Tage.
    Neu dabei? Die Lektion dauert fünf Minuten.
welcome-set-up = An die Moderation: Nutze `/samurai-admin panel` in dem Kanal, in dem gespielt werden soll.
panel-title =
    {"**"}Samurai-Club**
    Ein Brettspiel für zwei: Jeder Zug gibt die Antwort vor. Mit **Spielen** findest du einen Gegner, und du ziehst, wann es dir passt.
panel-waiting = **Auf Gegnersuche:** { $players }
panel-together = **Gemeinsame Partie:** { $game }
panel-best = 🏆 Bester Sieg dieses Servers: **{ $name }**, Stufe { $level }
panel-challenges = **Offene Herausforderungen**
panel-challenge-link = [ansehen](<{ $link }>)
panel-more-challenges = In diesem Kanal gibt es noch mehr.
panel-no-games = Gerade läuft keine Partie.
panel-more-games = „Zuschauen“ zeigt alle.
panel-retired = Der Samurai-Club hat ein neueres Panel, in { $channel }.
panel-closed = Dieses Samurai-Panel wurde entfernt.
panel-ask = Bisher kann bei Partien in { $channel } nur zuschauen, wer den Kanal sieht. Als Clubkanal gilt: **Bei neuen Partien kann der ganze Server zuschauen**. Frühere bleiben so privat wie bisher. Fortfahren?
panel-posted = { $channel } ist jetzt der Clubkanal und bekommt das Panel. **Bei dort begonnenen Partien kann der ganze Server zuschauen**, auch wer den Kanal nicht sieht. Partien in anderen Kanälen bleiben so privat wie bisher.
panel-moved = Bei Partien aus { $channel } kann man jetzt nur noch dort zuschauen.
panel-puzzle = **Ich poste hier jeden Tag ein Rätsel**, das nächste am { $date }. Es pingt niemanden und ruht, solange niemand es löst. `/samurai-admin feed` schaltet es ab oder ändert die Stunde.
panel-no-threads = Die Partien füllen diesen Kanal, wenn ich nicht jeder einen Thread geben kann. Dafür brauche ich: { $permissions }.
panel-next = Pinne das Panel an, damit es leicht zu finden ist, und lass alle Mitglieder diesen Kanal sehen: `/samurai play` bringt sie hier zusammen. `/samurai-admin feed` ergänzt Ergebnisse.
panel-needs-channel = Das Panel braucht einen normalen Textkanal, in dem jede Partie einen Thread haben kann.
panel-wrong-channel = Auf diesem Server beginnen Partien nur in { $channel }. Poste das Panel dort oder ändere das mit `/samurai-admin channel`.
channel-not-the-clubs = Die Partien des Clubs beginnen in { $club }, der Kanal muss also dafür offen bleiben. Verlege erst das Panel oder entferne es über `/samurai-admin show`.
club-how = `/samurai-admin panel` macht einen Kanal zum Clubkanal.
club-closed = Das Panel ist entfernt. Zuschauen kann man jetzt nur noch dort, wo eine Partie begann.
feed-needs-club = Neuigkeiten gibt es, sobald der Server einen Clubkanal hat.
feed-win = { $game } · { $winner } besiegt { $loser }
feed-draw = { $game } · { $red } spielt remis gegen { $black }
week-title = { $games ->
        [one] **Die Samurai-Woche** · 1 Partie gespielt
       *[other] **Die Samurai-Woche** · { $games } Partien gespielt
    }
week-climb = Größter Sprung: { $player }, **+{ $points }**
week-best = Beste Partie: { $game }, { $red } gegen { $black }, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
watch-title = **Laufende Partien**
watch-none = Gerade läuft keine Partie, bei der du von hier zuschauen kannst. Starte eine mit `/samurai play`.
watch-here-only = Das sind deine eigenen Partien und die, die in diesem Kanal begonnen haben.
listed-game = { $game } · { $red } gegen { $black }
listed-move = Zug { $number }
solve-about = **Lösen** öffnet es privat. Wenn du es so löst, nennt dich der nächste Beitrag.
solve-or-it-stops = Weitere Rätsel kommen erst, wenn jemand eines löst.
solve-too-late = Die Liste zu diesem Rätsel ist geschlossen.
solve-done-already = ✅ Du hast es schon gelöst, also nennt dich der nächste Beitrag.
solvers-of-yesterday = **Das gestrige haben gelöst**
solvers-of-a-day = **Das vom { $date } haben gelöst**
solvers-by-tries = { $tries ->
        [1] 🥇 Erster Versuch: { $players }
        [2] 🥈 Zweiter Versuch: { $players }
        [3] 🥉 Drei oder mehr: { $players }
       *[other] 💡 Mit Hilfe: { $players }
    }
solvers-more = Und { $more } mehr.
club-streak = 🔥 Tage in Folge, an denen der Club gelöst hat: **{ $days }**

## Playing together

vote-terms = Alle stimmen ab, gegen Stufe { $level } · ohne Wertung · { $board }
vote-now = { $player } ist am Zug. **Alle können abstimmen.**
how-to-vote = Wähle unten einen Zug, sieh dir die Folge an und drücke Abstimmen. Der Zug mit den meisten Stimmen wird gespielt. Folgen pingt dich in jeder Runde.
window-unopened = 🗳️ Noch hat niemand abgestimmt. Die Abstimmung endet { $window } nach der ersten Stimme.
window-open = 🗳️ { $voters ->
        [one] **1** Person hat abgestimmt.
       *[other] **{ $voters }** Personen haben abgestimmt.
    } Die Abstimmung endet { $countdown }, am { $date }.
window-held = 🗳️ { $voters ->
        [one] **1** Person hat abgestimmt.
       *[other] **{ $voters }** Personen haben abgestimmt.
    } Die Zeit steht still, bis ich das Brett posten kann. Es bleiben: { $left }.
window-range = Eine Abstimmung kann `{ $shortest }` bis `{ $longest }` dauern, etwa `5m` oder `12h`. Nichts wurde geändert.
confirm-vote = Für **{ $played }** stimmen?
coach-about-votes = Diese Stimme ist noch nicht abgegeben. `/samurai settings` schaltet den Coach aus.
vote-newcomer = Neu bei Samurai? Die Lektion dauert fünf Minuten. Abstimmen kannst du auch ohne sie.
vote-counted = ✅ Deine Stimme geht an **{ $played }**.
vote-withdrawn = Deine Stimme ist zurückgezogen.
tally-line = `{ $votes }` { $played }
tally-others = `{ $votes }` für andere Züge
tally-about = Der oberste Zug wird gespielt, bei Gleichstand der zuerst vorgeschlagene. Niemand sieht, wer wofür gestimmt hat.
follow-on = 🔔 Ich pinge dich in jeder Runde der gemeinsamen Partie, bis du { $turns } in Folge auslässt.
follow-off = Die gemeinsame Partie pingt dich nicht mehr.
follow-full = Ein Beitrag kann nur { $most } Mitglieder pingen, und so viele folgen schon. Stelle die Benachrichtigungen im Thread der Partie auf **Alle Nachrichten**, um jede Runde mitzubekommen.
together-begun = Die gemeinsame Partie hat begonnen und bekommt einen Thread im Clubkanal.
together-running = Der Server spielt gerade { $game }.
together-off = ⏸️ Die Moderation hat das gemeinsame Spielen abgeschaltet.
together-needs-club = Gemeinsames Spielen braucht einen Clubkanal. Die Moderation richtet ihn mit `/samurai-admin panel` ein.
together-votes-only = Das ist die Partie des ganzen Servers, in der nur über Züge abgestimmt wird. Die Moderation kann sie beenden.
together-paused = Partie { $game } wartet mit ihren Stimmen, bis du das wieder einschaltest. Die Option `end` beendet sie.
together-saved = Die Einstellungen sind gespeichert.
together-none = Der Server spielt gerade keine Partie.
took-part = **Mitgespielt haben:** { $players }
took-part-and-more = **Mitgespielt haben:** { $players } und { $more } mehr
together-next = Als Nächstes: { $opponent }
together-try-a-person = Mit Spielen bekommst du eine eigene Partie gegen einen Menschen.

## Pairing

waiting = { $player } wartet auf eine Partie **Samurai**.
waiting-over = { $player } wartet nicht mehr auf eine Partie.
waiting-alerts-off = Ich melde dir nicht mehr, wenn jemand auf eine Partie wartet.
waiting-alerts-on = Ich erwähne dich in { $channel }, wenn jemand auf eine Partie wartet, höchstens einmal am Tag. Nach { $most } Erwähnungen ohne Partie höre ich auf.
waiting-alert = { $players }: wie gewünscht, hier der Hinweis.
paired = { $games ->
        [one] Deine Partie hat begonnen.
       *[other] { $games } Partien haben begonnen.
    }
pairing-waiting = Du wartest in { $channel } auf einen Gegner; andere sehen das dort und können einsteigen. Ich sage Bescheid, wenn die Partie beginnt.
pairing-opponents-only = Wegen deiner Einstellungen suche ich nur unter deinen bisherigen Gegnern.
pairing-kept = Ich sorge dafür, dass du immer { $games ->
        [one] 1 solche Partie
       *[other] { $games } solche Partien
    } hast, bis du stoppst, in einer Partie die Zeit überschreitest oder Urlaub nimmst.
pairing-stopped = Ich suche dir keine weiteren Partien. Die laufenden gehen weiter.
pairing-on-vacation = Du bist im Urlaub. Beende ihn erst mit `/samurai vacation`.
pairing-nobody = Laut deinen Einstellungen darf dich niemand herausfordern, daher finde ich keinen Gegner für dich. Ändere das mit `/samurai settings`.

## Sharing

shared = Im Kanal geteilt.
shared-by = Geteilt von { $player }
share-puzzle = { $player } hat es gelöst{ $days ->
        [one] .
       *[other] , mit einer Serie von { $days } Tagen.
    } Schaffst du es auch?
share-old-puzzle = Teilen kannst du nur das Rätsel des Tages, das du gerade gelöst hast.
share-running = Eine Partie lässt sich teilen, sobald sie beendet ist.
share-not-here = Du kannst in diesem Kanal nicht schreiben, also auch nichts teilen. Versuch es in einem anderen Kanal.
share-too-often = Du hast gerade viel geteilt. Du kannst { $when } wieder teilen.

## Bans

ban-ask = { $player } auf diesem Server für Samurai sperren? Die Person kann dann keine Partie starten oder annehmen und verschwindet aus der Rangliste.
ban-already = { $player } ist schon gesperrt.
ban-reason = Grund: { $reason }
ban-ask-again = Diese Frage ist veraltet. Nutze `/samurai-admin ban` noch mal.
ban-done = Die Person ist gesperrt. `/samurai-admin unban` hebt das auf.
ban-annulled = { $wins ->
        [one] Der gewertete Sieg der Person ist annulliert, und die Wertungen sind neu berechnet.
       *[other] Die { $wins } gewerteten Siege der Person sind annulliert, und die Wertungen sind neu berechnet.
    }
ban-annulling = Ich berechne die Wertungen ohne die gewerteten Siege der Person ({ $wins }) neu. Gleich ändern sich alle auf einmal.
ban-games-go-on = { $games ->
        [one] Die laufende Partie der Person geht weiter, außer du nutzt `/samurai-admin end`.
       *[other] Die { $games } laufenden Partien der Person gehen weiter, außer du nutzt `/samurai-admin end`.
    }
unban-done = { $player } darf wieder spielen. Annullierte Partien bleiben annulliert.
unban-not-banned = { $player } ist nicht gesperrt.
you-are-banned = Die Moderation hat dich auf diesem Server für Samurai gesperrt.

## A server's own board, and its results

upload-ask = Ist das dein Brett? Herausforderungen, die kein Brett nennen, werden darauf gespielt. Ob es fair ist, habe ich nicht geprüft.
upload-lacks-symbol = ⚠️ Auf diesem Brett kommt { no-symbol } vor. Stand ein Buchstabe für zwei Symbole? `D` ist ein Drache, `B` ein Vogel, `S` eine Sonne und `K` ein Schwert.
upload-or-board = Gib entweder `board` oder `file` an, nicht beides.
upload-unreadable = Diese Datei kann ich nicht verwenden. { $why }
upload-unreachable = Ich konnte die Datei nicht von Discord abrufen. Bitte lade sie noch mal hoch.
file-too-large = Sie ist größer als { $most } KB, dabei hat ein Brett nur 11 Zeilen mit je 11 Feldern.
file-not-text = Sie ist kein reiner Text in UTF-8. Speichere sie als UTF-8, in der Tabellenkalkulation als „CSV UTF-8“.
file-no-board = Ich habe darin kein Brett gefunden. Es muss reiner Text sein, mit 11 Zeilen zu 11 Feldern, geschrieben als `D`, `B`, `S`, `K`, `.`, `#` und `@`.
file-columns = Sie hat { $found ->
        [one] { $found } Spalte
       *[other] { $found } Spalten
    }. Ein Brett hat 11.
file-unknown-square = Zeile { $line }, Feld { $column }: „{ $found }“ ist weder `D` (Drache), `B` (Vogel), `S` (Sonne), `K` (Schwert), `.` (leer), `#` (SHIRO) oder `@` (ANZEN) noch ein Wort dafür.
file-rank-length = Zeile { $line } hat { $found ->
        [one] 1 Feld
       *[other] { $found } Felder
    }. Eine Reihe hat 11, mit `.` für ein leeres Feld.
file-extra-rank = Zeile { $line } ist eine 12. Reihe. Ein Brett hat 11.
file-several-boards = Sie enthält { $found } Bretter. Speichere das gewünschte in einer eigenen Datei.
file-missing-ranks = Sie hat { $found ->
        [one] 1 Reihe
       *[other] { $found } Reihen
    }. Ein Brett hat 11.
file-title-or-rank = Sie hat { $found ->
        [one] 1 Reihe
       *[other] { $found } Reihen
    }, ein Brett hat 11. Zeile { $line } habe ich für einen Titel gehalten.
file-text-below = Zeile { $line } enthält weder eine Reihe noch Koordinaten. Ein Titel oder eine Notiz darf nur über dem Brett stehen.
file-coordinates = Zeile { $line }: Diese Koordinaten lassen offen, wie herum das Brett liegt. Die Reihen gehen von 11 oben bis 1, die Linien von a bis k. Schreib sie so oder lass sie weg.
file-missing-anzen = Zeile { $line }: f6 muss ANZEN (`@`) sein.
file-stray-anzen = Zeile { $line }: { $square } ist ANZEN (`@`), das gehört aber nur auf f6.
file-stray-shiro = Zeile { $line }: { $square } ist ein SHIRO (`#`), das gehört aber nur in die Reihen 1 und 11.
file-shiro-count = Zeile { $line }: Reihe { $rank } hat { $found } SHIRO (`#`), braucht aber 4.
file-symbol-count = Das Brett hat { $found ->
        [one] 1 Symbol
       *[other] { $found } Symbole
    } und { $blanks ->
        [one] 1 leeres Feld
       *[other] { $blanks } leere Felder
    }, braucht aber 64 und 48. Symbole pro Reihe, von 11 bis 1: { $ranks }.
results-done = { $games ->
        [one] Hier ist das einzige Ergebnis dieses Servers.
       *[other] Hier sind die { $games } Ergebnisse dieses Servers.
    } Annullierte Partien und Partien gegen mich sind nicht dabei.
results-alt = Die Ergebnisse dieses Servers.
spreadsheet-about = Öffne die `.xlsx`-Datei in einer Tabellenkalkulation. Die CSV-Datei ist für Programme.

## Leagues

league-name = Samurai-Liga
season-title = { $name }, Saison { $number }
division = Division { $number }
competition-league = Liga, Division { $division }
competition-dropped = Nicht mehr Teil eines Wettbewerbs
league-none = Dieser Server hat noch keine Liga. Die Moderation eröffnet eine mit `/samurai-admin league open`. Bis dahin gibt es `/samurai ladder`.
sign-up-title = **{ $season }** · die Anmeldung läuft
sign-up-about = Du spielst gegen alle in einer kleinen Division, alle Partien gleichzeitig und jede auf einem neuen Brett. Die Besten steigen auf, und wer die oberste Division gewinnt, ist Meister.
sign-up-starts = Los geht es **{ $countdown }**, { $date }.
sign-up-waits = Los geht es eine Woche, nachdem sich { $fewest } Spieler angemeldet haben.
sign-up-entered = Ihr seid für **{ $season }** angemeldet. Wer keine Zeit hat, steigt jetzt aus.
sign-up-entrants = { $count ->
        [0] Noch hat sich niemand angemeldet.
       *[other] **Angemeldet ({ $count }):** { $players }
    }
sign-up-and-more = { $players } und { $more ->
        [one] 1 weitere Person
       *[other] { $more } weitere
    }
sign-up-carried-over = Wer die letzte Saison zu Ende gespielt hat, ist angemeldet, kann aber aussteigen. Neue fangen unten an.
sign-up-closed = **{ $season }** · die Anmeldung ist geschlossen.
sign-up-extended = **{ $season }** braucht { $fewest } Spieler, daher ist die Anmeldung verlängert. Die Saison beginnt **{ $countdown }** oder fällt aus.
league-called-off = **{ $season }** fällt aus: Weniger als { $fewest } Spieler haben sich angemeldet.
league-cancelled = **{ $season }** wurde von der Moderation abgesagt.
league-cancelled-aborted = Die Moderation hat **{ $season }** abgebrochen. Es gibt keinen Meister, und die laufenden Partien sind abgebrochen.
league-cancelled-played-on = Die Moderation hat **{ $season }** ohne Meister abgebrochen. Die Partien gehen weiter: **gewertet, und eure Uhren laufen**.
league-game-goes-on = Die Saison ist abgebrochen, Partie { $game } geht weiter. Sie bleibt gewertet, und die Uhr läuft.
league-moved = **{ $season }** ist nach { $channel } umgezogen.
league-joined = Du bist für **{ $season }** angemeldet. { $start } Ich pinge dich dann an.
league-absence = Überschreitest du in { $games } Partien die Zeit, scheidest du aus. `/samurai vacation` hält deine Uhren an, solange du weg bist.
league-blocks = Wer einander blockiert hat, kommt möglichst in verschiedene Divisionen. Geht das nicht, treffen beide aufeinander.
league-you-are-entered = Du bist angemeldet.
league-join-there = Gespielt wird im Kanal der Liga, melde dich also dort an: { $link }
league-too-late = Die Anmeldung für diese Saison ist geschlossen. `/samurai league` zeigt den Stand.
league-full = Die Liga ist voll: Sie hat { $most } Spieler.
league-not-entered = Du nimmst an dieser Saison nicht teil.
league-leave-ask = Aus **{ $season }** aussteigen? Das ist endgültig.
league-left = Du bist aus **{ $season }** ausgestiegen.
withdrawal-struck = Weniger als die Hälfte der Partien ist beendet, daher werden alle aus der Tabelle gestrichen.
withdrawal-forfeiting = Die beendeten Partien bleiben in der Tabelle, die übrigen gelten als kampflos verloren.
withdrawal-games-go-on = Laufende Partien können weitergespielt werden und bleiben gewertet.
league-withdrawn-absent = { $player }, du hast in { $games } Partien die Zeit überschritten und scheidest daher aus dieser Ligasaison aus. In der nächsten bist du wieder willkommen.
league-withdrawn-removed = { $player }, die Moderation hat dich aus dieser Ligasaison genommen.
league-game-dropped = Jemand ist ausgeschieden, daher wartet die Liga nicht mehr auf Partie { $game }. Ihr könnt weiterspielen, und sie bleibt gewertet.
league-reinstated = { $player }, die Moderation hat eine deiner Niederlagen auf Zeit aufgehoben, du bist wieder in der Ligasaison. `/samurai league` zeigt deine Partien.
league-game-restored = Jemand ist zurück in der Saison, daher zählt Partie { $game } wieder für die Liga.
next-season-open = Du kannst dich schon für die nächste Saison anmelden. Sie beginnt wohl um den { $date }.
next-season-entered = Du bist für die nächste Saison angemeldet. Sie beginnt wohl um den { $date }, ich pinge dich eine Woche vorher an.
next-season-left = Du bist nicht für die nächste Saison angemeldet.
next-season-none = Auf diese Saison folgt keine weitere.
next-season-carried-over = Du bist in dieser Saison dabei. Spiel sie zu Ende, dann bist du für die nächste angemeldet.
league-start = **{ $season }** beginnt! Jede eurer Partien bekommt hier einen Thread. Viel Erfolg.
league-overtime = ⌛ **{ $season }** läuft seit { $weeks } Wochen. Züge bringen keine Zeit mehr: Was auf deiner Uhr steht, muss reichen.
league-your-games = **Deine Partien**
league-end = **{ $season }** ist zu Ende.
league-champions = { $count ->
        [0] Es gibt keinen Meister.
        [one] 🏆 Der Titel geht an { $players }!
       *[other] 🏆 Den Titel teilen sich { $players }!
    }
league-promotions = Aufstiege, in diese Division oder höher. Wer absteigt, hängt von der Teilnehmerzahl ab.
league-corrected = Die Moderation hat ein Ergebnis von **{ $season }** berichtigt, und das ändert den Titel.

## Crosstables

crosstable-progress = Partien gespielt: { $played } von { $games }
crosstable-final = Endstand
crosstable-cancelled = abgebrochen
crosstable-points = Pkt
crosstable-tie-break = SB
crosstable-withdrawn = Rückzug
crosstable-struck = Ausgeschieden und gestrichen: { $players }
crosstable-order = Ergebnisse in Spielerreihenfolge: 1 Sieg, ½ Remis, 0 Niederlage. Bei Gleichstand zählt SB: die Punkte der Besiegten, bei Remis die Hälfte.
crosstable-key = · läuft   + – kampflos   × kein Ergebnis

## Running a league

league-opened = Die Anmeldung für **{ $season }** ist hier gepostet. Die Saison beginnt von selbst in { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    }.
league-repeats = { $days ->
        [one] 1 Tag
       *[other] { $days } Tage
    } nach dem Ende jeder Saison folgt die nächste.
league-once = Es bleibt bei dieser einen Saison.
league-role-passes = Die Rolle geht jeweils an den Meister.
league-short-clock = ⚠️ Alle Partien laufen gleichzeitig, und bei einer Bedenkzeit, die kürzer ist als { $shortest }, hält kein Urlaub die Uhr an.
league-next = `/samurai-admin league start` startet sie sofort, `/samurai-admin league cancel` beendet sie.
league-exists = Dieser Server hat schon eine Liga: **{ $season }**, in { $channel }. Es geht nur eine auf einmal: `/samurai-admin league set` ändert sie, `/samurai-admin league cancel` beendet sie.
league-needs-channel = Eine Liga braucht einen normalen Textkanal, in dem jede Partie einen Thread haben kann.
league-wrong-channel = Auf diesem Server beginnen Partien nur in { $channel }. Eröffne die Liga dort.
league-needs-threads = Jede Ligapartie hat einen Thread. Dafür brauche ich hier diese Berechtigungen: **{ $permissions }**.
league-needs-clock = Eine Liga braucht eine Bedenkzeit, sonst würden ihre Saisons nie enden.
league-long-name = Der Name einer Liga darf höchstens { $most } Zeichen haben.
league-unfit-channel = In { $channel } kann ich keine Liga führen. Es muss ein normaler Textkanal sein, in dem ich diese Berechtigungen habe: **{ $permissions }**.
league-is-starting = Die Partien der Saison starten gerade. Versuch es gleich noch mal.
league-clock = Bedenkzeit: { $clock }.
league-next-clock = Bedenkzeit ab der nächsten Saison: { $clock }.
league-set-how = Die Optionen von `/samurai-admin league set` ändern das. Teilnehmer und Divisionen bleiben.
role-moderates = Diese Rolle hat Moderationsrechte, und die sollte niemand durch Siege bekommen. Wähle eine ohne.
role-automatic = Diese Rolle vergibt Discord selbst, ich kann es also nicht. Erstelle eine normale Rolle für den Meister.
role-needs-permission = Um eine Rolle zu vergeben, brauche ich **{ $permission }**, was meine Einladung nicht anfordert. Aktiviere das unter Servereinstellungen > Rollen für meine Rolle und setze sie über die Meisterrolle. Oder lass `role` weg.
role-above-me = Ich kann nur Rollen vergeben, die unter meiner stehen. Zieh meine in Servereinstellungen > Rollen über diese.
league-none-running = Hier läuft keine Liga. `/samurai-admin league open` eröffnet eine.
league-season-over = Diese Saison ist vorbei, daher ist nichts passiert.
league-already-started = **{ $season }** hat schon begonnen.
league-too-few = Eine Saison braucht { $fewest } Spieler, diese hat bisher { $entrants }.
league-started = **{ $season }** hat begonnen, mit { $entrants } Spielern in { $divisions ->
        [one] 1 Division
       *[other] { $divisions } Divisionen
    }. Die Threads entstehen so schnell, wie Discord es zulässt, und keine Uhr läuft, bevor ihr Brett gepostet ist.
league-shut-out = { $players ->
        [one] 1 Person wurde von der Liste genommen: Sie hat den Server verlassen oder sieht den Kanal der Liga nicht.
       *[other] { $players } Personen wurden von der Liste genommen: Sie haben den Server verlassen oder sehen den Kanal der Liga nicht.
    }
league-cancel-ask = **{ $season }** abbrechen? Es gibt dann keinen Meister und keine weitere Saison.
league-cancel-aborts = Die laufenden Partien werden abgebrochen, außer du lässt sie weiterspielen. Dann bleiben sie gewertet, und die Uhren laufen.
league-cancel-done = Du hast **{ $season }** abgebrochen.
league-last-season = **{ $season }** wird zu Ende gespielt, danach folgt keine Saison mehr.
league-remove-ask = { $player } aus **{ $season }** nehmen? Das ist endgültig.
league-remove-nobody = Diese Person nimmt an der Saison nicht teil.
league-remove-done = { $player } ist aus der Saison raus. Eine neue Anmeldung verhinderst du mit `/samurai-admin ban`.
league-nothing-to-export = Auf diesem Server hat noch keine Saison begonnen.
league-no-such-season = Auf diesem Server hat keine Saison { $number } begonnen.
league-which-season = Welche Saison meinst du?
league-exported = Hier sind die Tabellen von **{ $season }** und die Notationen der Partien ({ $games }), eine nach der anderen.
league-standings-alt = Die Tabellen der Saison.
league-records-alt = Die Notationen der Partien dieser Saison.

## The ladder

ladder-title = **Leiter** · { $players ->
        [0] noch ist niemand dabei
        [one] 1 Spieler
       *[other] { $players } Spieler
    }
ladder-about = Steig unten ein, fordere jemanden über dir heraus und hol dir mit einem Sieg den Platz. Ablehnen geht nicht: Die gewertete Partie beginnt sofort ({ $clock }).
ladder-absence = Wer die Zeit überschreitet oder { $days } Tage keine Partie hat, scheidet aus.
ladder-how = Die Partie beginnt, sobald du wählst. Gewinnst du, rückst du direkt über deinen Gegner. ⚔️ spielt · 🌴 im Urlaub
ladder-nobody = In deiner Reichweite lässt sich gerade niemand herausfordern.
ladder-at-the-top = Du stehst ganz oben. Wer unter dir steht, kann dich herausfordern.
ladder-not-on = Du stehst nicht auf der Leiter.
ladder-enough-challenges = Du hast { $most } laufende Herausforderungen, mehr geht nicht.
ladder-out-of-reach = Diese Person ist auf der Leiter außer deiner Reichweite. `/samurai ladder` zeigt, wer infrage kommt.
ladder-already-playing = Du spielst auf der Leiter schon gegen { $player }.
ladder-too-soon = Du hast auf der Leiter gerade erst gegen { $player } gespielt. Ihr könnt { $when } wieder antreten, { $date }.
ladder-you-challenge = du forderst
ladder-you-defend = du verteidigst
ladder-full = Die Leiter ist voll: Sie hat { $most } Spieler.
ladder-join-there = Die Partien der Leiter laufen in { $channel }. Nutze `/samurai ladder` dort, um mitzumachen.
ladder-needs-channel = Die Leiter braucht einen normalen Textkanal, in dem jede Partie einen Thread haben kann. Nutze `/samurai ladder` in so einem.
ladder-joined = Du stehst jetzt auf der Leiter.
ladder-leave-ask = Die Leiter verlassen? Du gibst Platz { $place } auf und müsstest wieder unten anfangen. Laufende Partien gehen weiter und bleiben gewertet.
ladder-left = Du hast die Leiter verlassen.
ladder-challenged = Partie { $game } gegen { $player } hat begonnen. Sie bekommt einen Thread in { $channel }.
ladder-climbed = 🪜 { $player } klettert auf **Platz { $place }** der Leiter.
ladder-climb-undone = 🪜 { $player } steht wieder auf **Platz { $place }** der Leiter.
ladder-game-dropped = Jemand steht nicht mehr auf der Leiter, daher geht es in Partie { $game } um keinen Platz mehr. Ihr könnt weiterspielen, und sie bleibt gewertet.
ladder-off-timeout = { $player }, du hast in einer Leiterpartie die Zeit überschritten und scheidest daher aus. Mit `/samurai ladder` kannst du wieder einsteigen.
ladder-off-idle = { $player }, du hattest { $days } Tage lang keine Leiterpartie und scheidest daher aus. Mit `/samurai ladder` kannst du wieder einsteigen.
