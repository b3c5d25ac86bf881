# French. The English file has the notes for translators.

## The language

language-name = Français
language-choice = french
language-discord-locales = fr

## Words that people type

typed-dragon = dragon dragons
typed-bird = oiseau oiseaux
typed-sun = soleil soleils
typed-sword = glaive glaives épée épées sabre sabres
typed-blank = blanc blancs blanco blanche blanches vide vides
typed-anzen = centre
typed-horizontal = horizontale horizontalement
typed-vertical = verticale verticalement
typed-diagonal = diagonale diagonalement
typed-forwards = avant
typed-backwards = arrière
typed-up = haut
typed-down = bas
typed-right = droite
typed-left = gauche
typed-1 = un une
typed-2 = deux
typed-3 = trois
typed-4 = quatre
typed-5 = cinq
typed-6 = six
typed-7 = sept
typed-8 = huit
typed-9 = neuf
typed-10 = dix
typed-fillers = case cases de vers sur en la le l
typed-days = j jour jours
typed-hours = h heure heures
typed-minutes = mn min minute minutes
typed-weeks = sem semaine semaines
typed-and = et
typed-no-clock = aucun aucune sans
typed-yes = oui
typed-no = non
typed-quit = quitter

## Commands. Discord allows a description 100 characters.

command-samurai = Jouer au jeu de plateau Samurai, un coup à la fois
command-samurai-admin = Modérer Samurai sur ce serveur
apps-menu-challenge = Défier au Samurai
command-learn = Apprendre à jouer en cinq minutes, par la pratique
command-challenge = Défier quelqu'un, ou lancer un défi ouvert
command-play = Trouver un adversaire pour une partie classée
command-move = Jouer votre coup
command-board = Voir une partie, en image ou en texte
command-games = Lister vos parties, celles qui vous attendent en premier
command-explore = Essayer des coups pour les deux camps en privé, et prévoir vos réponses
command-draw = Proposer la nulle
command-takeback = Demander à reprendre votre tour (parties amicales)
command-resign = Abandonner, ou interrompre au tout début
command-moretime = Donner du temps à votre adversaire
command-vacation = Arrêter vos pendules pendant une absence
command-replay = Revoir une partie, l'analyser, ou en tirer un GIF ou un relevé
command-watch = Voir les parties en cours
command-puzzle = Résoudre le problème du jour, ou un autre
command-leaderboard = Voir le classement de ce serveur
command-league = Voir la ligue : votre division, vos parties et les saisons passées
command-ladder = Voir l'échelle, s'y inscrire et défier quelqu'un de mieux placé
command-profile = Voir la cote et les parties de quelqu'un
command-settings = Régler vos avis de tour, les rappels, votre vue, le coach, la langue et les blocages
command-rules = Lire les règles, en images
command-privacy = Voir, exporter ou supprimer les données qui vous concernent
command-help = Lister les commandes
command-home = Commencer ici : quoi faire ensuite, et tout le reste
command-admin-show = Voir ce qui ne va pas, les réglages, l'activité et le journal de modération
command-admin-panel = Publier le panneau du club, et faire de ce salon celui du club
command-admin-move = Amener ici ce qui a perdu son salon : le club, la ligue ou l'échelle
command-admin-alerts = Choisir si je vous écris en privé quand ce que vous avez créé a besoin de vous
command-admin-feed = Choisir ce qui paraît dans le salon du club : résultats et problème du jour
command-admin-together = Régler, arrêter ou désactiver la partie du serveur contre l'ordinateur
command-admin-board = Choisir le plateau des défis qui n'en précisent pas
command-admin-channel = Choisir le salon des parties
command-admin-clock = Choisir la cadence par défaut
command-admin-language = Choisir la langue des messages publics
command-admin-end = Terminer une partie en cours, ou corriger le résultat d'une partie de ligue
command-admin-annul = Effacer un résultat et corriger les cotes
command-admin-ban = Exclure un joueur des parties de ce serveur (avec confirmation)
command-admin-unban = Laisser rejouer un joueur exclu
command-admin-export = Obtenir les résultats de ce serveur pour un tableur
command-group-league = Organiser une ligue, saison après saison
command-admin-league-open = Ouvrir les inscriptions à une ligue dans ce salon
command-admin-league-set = Changer le nom, la cadence, le rôle, la reconduction ou le salon de la ligue
command-admin-league-start = Clore les inscriptions et lancer la saison maintenant
command-admin-league-cancel = Arrêter la ligue, maintenant ou après cette saison (avec confirmation)
command-admin-league-remove = Retirer quelqu'un de la saison
command-admin-league-export = Obtenir le classement et les parties d'une saison
option-opponent = Une personne, ou moi. Sans cette option, tout le monde peut accepter
option-colour = Votre couleur. Rouge commence ; au hasard par défaut
option-colour-red = rouge
option-colour-black = noir
option-colour-random = au hasard
option-announcement = Par exemple « 2 blanc » ou « c1-c3 »
option-game = La partie, si ce n'est pas celle de ce fil
option-text = Décrire le plateau en mots, pour les lecteurs d'écran
option-clock = Par exemple 2j (par coup), 3j+1j/7j (réserve) ou aucune. Sinon, la cadence par défaut
option-rated = Si la partie compte pour le classement ; oui par défaut
option-level = Ma force, de 1 (par défaut) à { $most }, quand je suis votre adversaire
option-board = standard, fresh (inédit) ou un numéro. Sans cette option, le choix du serveur
option-grade = La difficulté. Sans cette option, le problème du jour
option-grade-easy = facile
option-grade-medium = moyen
option-grade-hard = difficile
option-format = Coup par coup (par défaut), ou un fichier à partager
option-format-steps = coup par coup
option-format-gif = un GIF animé
option-format-record = un relevé, en texte brut
option-line = Les coups à essayer, comme « c1-c3 a11-a9 » ou « c1 2 dragon, 2 blanc »
option-page = La page à ouvrir
option-forced = Jouer à ma place quand un seul coup est permis
option-forced-false = m'attendre
option-forced-true = le jouer pour moi
option-view = Le camp en bas de vos plateaux privés. Les messages publics y ont toujours Rouge
option-view-red = Rouge
option-view-own = mon camp
option-coach = Contre l'ordinateur, m'arrêter avant un coup qui perd aussitôt
option-coach-true = activé
option-coach-false = désactivé
option-move = Le coup où ouvrir la partie
option-time = Combien, par exemple 2j ou 6h. Par défaut { $usual }, ou moins en cadence courte
option-days = Combien de jours. Par défaut, tout ce qui vous reste
option-player = Le profil de qui ; le vôtre par défaut
option-reminders = Où vous prévenir quand le temps presse
option-reminders-thread = dans le fil de la partie
option-reminders-dm = en message privé
option-reminders-off = désactivés
option-preview = Voir et confirmer aussi les coups tapés
option-preview-false = avec les boutons seulement
option-preview-true = aussi pour les coups tapés
option-language = La langue du bot. En automatique, celle de Discord
option-language-auto = automatique
option-challenges = Qui peut vous défier
option-challenges-anyone = tout le monde
option-challenges-opponents = mes anciens adversaires
option-challenges-nobody = personne
option-block = Quelqu'un qui ne pourra plus vous défier
option-unblock = Quelqu'un qui pourra de nouveau vous défier
option-action = Que faire. La suppression demande confirmation
option-action-show = dire ce qui est conservé
option-action-export = exporter mes données
option-action-delete = supprimer mes données
option-channel = Où lancer les défis. Sans cette option, dans tous les salons
option-result = Comment elle se termine ; sans résultat par défaut
option-result-abort = interrompue, sans résultat
option-result-red = Rouge gagne
option-result-black = Noir gagne
option-result-draw = partie nulle
option-games = Me garder dans autant de parties, en en trouvant une dès qu'une autre se termine
option-turns = Comment vous prévenir que c'est à vous
option-turns-thread = une mention dans le fil
option-turns-dm = un MP à chaque tour
option-turns-daily = un MP par jour
option-hour = L'heure du message quotidien, en UTC
option-feed = Les résultats publiés
option-feed-off = aucune
option-feed-results = résultats : une ligne par partie classée
option-feed-weekly = hebdomadaire : un message par semaine
option-puzzle = Publier un problème chaque jour
option-puzzle-hour = L'heure du problème du jour, en UTC
option-window = La durée de chaque vote, de 1m à 3d
option-end = Arrêter la partie en cours, après confirmation
option-enabled = Permettre aux membres de jouer ensemble
option-servers-board = standard, fresh (inédit), ou le numéro d'un plateau
option-file = Votre propre plateau, en texte ou CSV : 11 lignes de 11 cases
option-named-player = Le joueur
option-reason = Le motif. Le joueur le verra s'il essaie de jouer
option-name = Le nom de la ligue
option-sign-up-days = La durée des inscriptions, en jours ; { $days } par défaut
option-league-clock = Par exemple 2j (par coup) ou 3j+1j/7j (une réserve). Par défaut, celle du serveur
option-repeat = Si chaque saison est suivie d'une autre ; oui par défaut
option-role = Un rôle qui passe au champion. Il me faut pour cela Gérer les rôles
option-new-clock = La cadence dès la prochaine saison, par exemple 2j (par coup) ou 3j+1j/7j (une réserve)
option-new-repeat = Si chaque saison est suivie d'une autre
option-new-channel = Où vont les messages et les nouvelles parties de la ligue
option-season = Le numéro de la saison ; la dernière par défaut
option-dms = Si vous recevez ces messages privés, sur tous les serveurs

## Buttons and menus

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-block = Bloquer
button-move = Jouer
button-rematch = Revanche
button-confirm = Confirmer
button-back = Retour
button-cancel = Fermer
button-resign = Abandonner
button-abort = Interrompre
button-accept-draw = Accepter la nulle
button-accept-takeback = Accepter la reprise
button-next-game = Partie suivante
button-end-vacation = Terminer le congé
button-text = En texte
button-picture = En image
button-previous = Précédent
button-next = Suivant
button-first = Début
button-last = Fin
button-replay = Revoir
button-review = Analyser
button-hint = Indice
button-again = Réessayer
button-explore = Explorer
button-reset = Recommencer
button-play-first = Jouer { $mv }
button-save-plan = Enregistrer le plan
button-plans = Mes plans ({ $plans })
button-replace = Remplacer
button-remove-all = Tout supprimer
button-gif = GIF
button-record = Relevé
button-learn = Comment jouer
button-lesson = Suivre la leçon
button-start-again = Reprendre au début
button-stop = Arrêter
button-rules = Règles
button-flip = Pivoter
button-skip = Passer
button-anyway = Jouer quand même
button-another-move = En choisir un autre
button-solution = Voir la solution
button-last-step = Dernière étape : la défense
button-accept-challenge = Accepter le défi
button-export = Exporter mes données
button-ask-erase = Supprimer mes données…
button-erase = Supprimer définitivement
button-play = Jouer
button-join = Jouer cette partie
button-together = Jouer ensemble
button-vote = Voter
button-vote-anyway = Voter quand même
button-my-vote = Mon vote
button-change-vote = Changer mon vote
button-withdraw-vote = Retirer mon vote
button-follow = Suivre
button-unfollow = Ne plus suivre
button-solve = Résoudre
button-puzzle = Problème
button-leaderboard = Classement
button-watch = Regarder
button-share = Partager
button-open-board = Ouvrir le plateau
button-my-games = Mes parties
button-home = Accueil
button-more = Plus
button-practise = S'entraîner
button-no-waiting-alerts = Ne plus m'avertir des attentes
button-waiting-alerts = M'avertir si quelqu'un attend
button-go-back = Revenir au coup { $number }
button-undo = Reprendre
button-opponents = Adversaires
button-opponent = Affronter { $name }
button-daily-puzzle = Problème du jour
button-my-level = À mon niveau
button-next-puzzle = Problème suivant
button-more-puzzles = Autres problèmes
button-course = Cours
button-mistakes = Mes erreurs
button-better-move = Trouver mieux
button-lines = Variantes et graphique
button-go-on = Continuer
button-challenge = Défier quelqu'un
button-challenge-anybody = Lancer un défi ouvert
button-profile = Mon profil et mes parties
button-vacation = Congé
button-settings = Réglages
button-privacy = Mes données
button-commands = Toutes les commandes
button-offer-draw = Proposer la nulle
button-takeback = Reprendre mon coup
button-give = Donner { $time } de plus
button-ask-resign = Abandonner…
button-ask-abort = Annuler ou abandonner…
pick-the-rest = Tout le reste
pick-other-setting = Changer un autre réglage
button-play-meanwhile = S'entraîner en attendant
button-close-club = Retirer le panneau
button-league = Ligue
button-ladder = Échelle
button-enter = S'inscrire
button-leave = Se retirer
button-last-season = Arrêter après cette saison
button-play-on = Oui, mais finir les parties
button-join-next = S'inscrire pour la suite
button-no-role = Ne plus donner de rôle
button-mute-alerts = Ne plus recevoir ces messages
button-dismiss = Laisser ainsi
button-log = Journal
button-admin-help = Pour la modération
button-ban-and-annul = { $wins ->
        [one] Exclure, invalider { $wins } gain
       *[other] Exclure, invalider { $wins } gains
    }
pick-server = Choisir un serveur
pick-plan = Supprimer un plan
pick-move = Choisissez un coup
pick-among = Choisissez parmi { $moves } coups
pick-samurai = Choisissez un samouraï
pick-destination = Choisissez sa destination
pick-to-play = Choisissez le coup à jouer
pick-game = Choisissez une partie
pick-board = Ouvrir un plateau
pick-unfinished = Continuer une partie en cours
pick-opponent = Choisir un adversaire
pick-withdraw = Retirer un défi
pick-unblock = Débloquer quelqu'un
pick-remark = Suivre une ligne sur le plateau
pick-chapter = Ouvrir un chapitre
pick-jump = Aller à un coup
pick-division = Voir une autre division
pick-season = Voir une autre saison
pick-defender = Défier quelqu'un
page = Page { $page } sur { $pages }

## The game's words

red = Rouge
black = Noir
dragon = dragon
bird = oiseau
sun = soleil
sword = glaive
blank = blanc
shiro = SHIRO
anzen = ANZEN
symbol = { $symbol ->
        [dragon] { dragon }
        [bird] { bird }
        [sun] { sun }
        [sword] { sword }
       *[blank] { blank }
    }
reach-across = { $least } à { $most } cases, en commençant par un { symbol }
reach-anywhere = { $least } à { $most } cases, dans n'importe quelle direction
order = Parcourez { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } vous défie au **Samurai**.
challenge-anyone = { $challenger } cherche une partie de **Samurai**. Tout le monde peut accepter.
challenge-rematch = { $opponent }, { $challenger } vous propose une **revanche**.
challenge-by-lot = Les couleurs seront tirées au sort.
challenge-as-red = { $challenger } joue Rouge et commence.
challenge-as-black = { $challenger } joue Noir : c'est vous qui commencez.
challenge-ratings = { $count ->
        [1] Cote
       *[other] Cotes
    } : { $players }
challenge-in-a-dm = En message privé, vous ne pouvez jouer que contre moi. Omettez `opponent`, ou défiez cette personne sur un serveur.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
challenge-expired = Le défi lancé par { $challenger } a expiré.
challenge-self = Vous ne pouvez pas vous défier vous-même. Nommez quelqu'un d'autre, ou omettez `opponent` pour un défi ouvert.
challenge-bot = Les autres bots ne peuvent pas accepter de défi. Nommez une personne ou moi, ou omettez `opponent` pour un défi ouvert.
challenge-outsider = Cette personne n'est pas sur ce serveur et ne verrait pas votre défi.
challenge-excluded = { $player } ne voit pas ce salon, et ne verrait donc ni votre défi ni la partie. Lancez le défi dans un salon que vous voyez tous les deux, ou demandez à la modération de lui accorder **Voir le salon** ici.
access-unknown = Discord ne me dit pas qui voit le salon : je n'ai rien lancé. Réessayez dans un instant.
you-cannot-see = Ces parties se jouent dans { $channel }, que vous ne voyez pas. Demandez à la modération d'y avoir **Voir le salon** et **Voir les anciens messages**.
player-cannot-see = { $player } ne voit pas { $channel }, et ne peut donc pas y jouer.
player-has-left = { $player } a quitté ce serveur.
cannot-see-dm = Vous vouliez jouer à Samurai sur **{ $server }**, mais les parties ont lieu dans { $channel }, que vous ne voyez pas. Vous n'y en aurez donc aucune. Redemandez quand la modération vous y aura donné accès.
no-bot-user = Ce serveur a mes commandes mais pas mon compte de bot : je ne peux donc pas y publier de partie. Une personne autorisée à gérer le serveur peut m'ajouter avec [ce lien](<{ $link }>).
challenge-own = C'est votre propre défi. Appuyez sur Retirer pour l'annuler.
challenge-not-yours = Ce défi s'adresse à { $opponent }. Lancez le vôtre avec `/samurai challenge`.
challenge-taken = Ce défi a déjà été accepté.
challenge-closed = Ce défi n'est plus ouvert.
challenge-unwelcome = { $player } n'est pas disponible pour cette partie.
challenge-too-soon = Votre dernier défi à { $player } a été refusé ou retiré. Vous pourrez réessayer { $when }.
too-many-challenges = Vous avez { $most } défis ouverts sur ce serveur, c'est le maximum. Retirez-en un d'abord.
too-many-games = Vous avez { $most } parties en cours sur ce serveur, c'est le maximum. Terminez-en une d'abord.
    .table = { $most } parties sont en cours, et c'est la limite. Terminez-en une d'abord.
too-many-games-other = { $player } a { $most } parties en cours sur ce serveur, c'est le maximum.
    .table = { $player } a { $most } parties en cours, et c'est la limite.
to-anyone = tout le monde
you-withdrew = Vous avez retiré le défi.
wrong-channel = Sur ce serveur, les parties commencent dans { $channel }. Lancez-y votre défi.
withdraw-not-yours = Ce défi ne peut être retiré que par { $challenger }.
rematch-waiting = Vous avez déjà proposé une revanche.
rematch-started = Cette revanche a déjà commencé.
rematch-agreed = Votre adversaire aussi veut une revanche : elle commence.
missing-permissions = Je ne peux pas mener de partie dans ce salon sans ces permissions : **{ $permissions }**. Demandez à la modération, ou essayez un autre salon.
no-thread = La partie se jouera dans ce salon. Pour lui ouvrir un fil, il me faut : { $permissions }.
thread-failed = Discord ne me laisse pas ouvrir de fil pour l'instant : cette partie se joue donc ici, dans le salon.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-attach = Joindre des fichiers
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
permission-manage-roles = Gérer les rôles

## A game's posts

game-name = Partie { $game }
game-title = **Partie { $game }** · { $red } contre { $black }
thread-name = Samurai { $game } · { $red } contre { $black }
played = { $player } a joué **{ $played }**.
played-planned = { $player } a joué **{ $played }**, coup planifié.
played-forced = { $player } a joué **{ $played }**, coup forcé.
played-voted = { $voters ->
        [1] { $player } a joué **{ $played }**, avec la seule voix.
       *[other] { $player } a joué **{ $played }**, avec { $votes } voix sur { $voters }.
    }
played-chain = { $count } coups se sont enchaînés : { $moves }
your-turn = { $player }, à vous.
spent-anzen = { $colour } a ainsi utilisé son unique arrêt sur ANZEN.
spent-protection = { $colour } perd ainsi sa protection.
right-anzen = ANZEN permis
right-anzen-spent = ANZEN utilisé
right-protection = sous protection
right-protection-gone = sans protection
rights = { $colour } : { $anzen }, { $protection }.
game-and-move = Partie { $game } · coup { $number }
free-opening = L'ouverture est libre.
free-anzen = S'arrêter sur ANZEN donne à { $colour } un coup supplémentaire, libre, avec n'importe quel samouraï.
free-protected = { $colour } n'aurait pas pu répondre, mais est sous protection et reçoit donc un coup libre.
how-to-move = Les rayons montrent où chaque samouraï peut aller : choisissez ci-dessous, et vous verrez le résultat avant de confirmer. Vous débutez ? `/samurai learn` prend cinq minutes.
    .table = Tapez un coup, comme `2 blanc` ou `c1-c3`. Vous débutez ? Tapez `learn`.
why-no-dot = Une case qu'un rayon traverse sans point ni anneau est interdite pour l'instant : s'y arrêter ne laisserait aucune réponse, or un camp sous protection ne peut pas encore perdre.
result-iki-zumari = **IKI ZUMARI !** { $winner } gagne : { $loser } devait parcourir { $reach }, et ne l'a pas pu.
result-resignation = { $winner } **gagne** : { $loser } a abandonné.
result-timeout = { $winner } **gagne** : { $loser } a dépassé son temps.
result-forfeit = { $winner } **gagne par forfait** : { $loser } a épuisé son temps sans avoir joué. Aucune cote ne change.
result-out-of-reach = { $winner } **gagne par forfait** : je n'ai pas pu joindre { $loser } pendant { $time }. Aucune cote ne change.
result-repetition = **Partie nulle** entre { $red } et { $black } : la même position s'est présentée trois fois.
result-move-cap = **Partie nulle** entre { $red } et { $black } : { $moves } coups ont été joués.
result-agreement = **Partie nulle** : { $red } et { $black } en ont convenu.
result-ruled-win = { $winner } **gagne** contre { $loser }, sur décision de la modération.
result-ruled-draw = **Partie nulle** entre { $red } et { $black }, sur décision de la modération.
result-aborted = **Partie interrompue** : { $why }. Elle ne compte ni pour { $red } ni pour { $black }.
aborted-by = { $player } y a renoncé
aborted-unplayed = le temps s'est écoulé avant le premier coup
aborted-idle = personne n'a joué depuis { $days } jours
aborted-by-moderator = la modération y a mis fin
result-annulled = ~~{ $result }~~ **Invalidée** par la modération.
result-casual = C'était une partie amicale : aucune cote ne change.
result-damaged = { $result } Son enregistrement est endommagé : le plateau peut montrer une position antérieure.

## Pictures, and the board as text

caption-iki-zumari = IKI ZUMARI : { $colour } gagne
caption-resignation = { $colour } gagne par abandon
caption-draw = Partie nulle
caption-timeout = { $colour } gagne au temps
caption-forfeit = { $colour } gagne par forfait
caption-win = { $colour } gagne
caption-aborted = Partie interrompue
caption-start = Le départ
caption-board = Plateau { $number }
caption-own-board = Le plateau de ce serveur
caption-coach = { $colour } serait bloqué
move-number = Coup { $number }
plate-protected = protégé
plate-analysis = Analyse
key-stranded = aucun { symbol } à côté
key-dead-end = { $least ->
        [1] pas la place de bouger
       *[other] pas la place pour { $least } cases
    }
stuck-stranded = { $squares } : aucun { symbol } par où commencer.
stuck-hemmed-in = { $square } : { $ways }.
stuck-taken = la case { $first } est occupée
stuck-blocked = le passage par { $first } est barré en { $end }
stuck-edge = par { $squares }, il sortirait du plateau
stuck-anzen = le passage par { $first } ne mène qu'à ANZEN, déjà utilisé
alt-board = Plateau de Samurai.
alt-analysis = Plateau d'analyse, pas la vraie partie.
alt-last-move = Dernier coup : { $played }.
alt-to-move = { $colour } doit parcourir { $reach }.
alt-options = Les repères montrent { $moves }.
text-samurai = { $colour } a ses samouraïs en { $squares }.
text-symbol = Les cases { symbol } sont { $squares }.
text-rest = ANZEN est en f6. Les autres cases comptent comme blanches. Les colonnes vont de a à k, et les rangées de 1, côté Rouge, à 11.

## Making a move

samurai-entry = Samouraï en { $square } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
all-moves-from = Les { $moves } coups depuis { $square }…
where-to = Où va le samouraï en **{ $square }** ?
confirm-move = Jouer **{ $played }** ?
leaves-demand = **{ $replies }** : { $reach }.
leaves-replies = { $colour } aurait { $replies ->
        [one] { $replies } réponse
       *[other] { $replies } réponses
    }
leaves-none = { $colour } n'aurait aucune réponse, et perdrait
leaves-anzen = Vous rejoueriez, avec { $moves } choix
leaves-free = { $colour } est sous protection, et répondra donc par un coup libre.
leaves-draw = La partie serait nulle
spends-anzen = ⚠️ Ce coup utilise votre unique arrêt sur ANZEN.
spends-protection = ⚠️ Ce coup vous fait perdre votre protection : on pourra ensuite vous laisser sans coup, et vous perdrez.
several-fit = { $moves } coups correspondent. Choisissez-en un, ou tapez ses cases, comme `{ $example }`.
several-to-try = { $moves } coups correspondent. Lequel essayez-vous ?
you-played = Vous avez joué **{ $played }**.
you-played-in = Vous avez joué **{ $played }** ({ $game }).
you-move-again = Jouez maintenant votre coup supplémentaire.
more-followed = { $moves ->
        [1] Un autre coup a suivi aussitôt.
       *[other] { $moves } autres coups ont suivi aussitôt.
    }
your-turn-again = C'est de nouveau à vous.
you-win = Vous gagnez !
cancelled = Fermé.

## Refused moves

unreadable-empty = Je ne vois pas de coup là-dedans.
unreadable-word = « { $word } » n'est ni un nombre de cases, ni un symbole, ni une case.
unreadable-square = La case { $square } n'existe pas : elles vont de a1 à k11.
unreadable-several = Cela décrit plus d'un coup.
unreadable-hint = Écrivez un coup comme `2 blanc` ou `c1-c3`.
illegal-game-over = La partie est terminée.
illegal-no-samurai = { $colour } n'a pas de samouraï en { $square }, seulement en { $squares }.
illegal-not-straight = { $mv } ne suit ni une rangée, ni une colonne, ni une diagonale.
illegal-blocked = { $mv } sauterait le samouraï en { $square }.
illegal-occupied = La case { $square } est occupée, et un samouraï ne capture jamais.
illegal-count = { $mv } fait { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
illegal-announced-count = Une longueur de { $count } n'est pas permise.
illegal-first-square = { $mv } commence par { $square } ({ $found }). Après { $last }, la première case traversée doit être un { symbol }.
illegal-anzen = { $colour } a déjà utilisé ANZEN : on ne s'y arrête qu'une fois.
illegal-banned = { $mv } laisserait { $colour } sans coup, or { $colour } est sous protection tant que trois de ses samouraïs n'ont jamais bougé.
contradiction = { $mv } s'annonce { $announcement }, et ce n'est pas ce que vous avez écrit. Ne donnez que l'un des deux.
no-such-move = Aucun coup permis ne correspond.
first-not-last = Le symbole imposé ({ symbol }) est la première case du trajet ; l'annonce, elle, nomme la case d'arrivée.
allowed-counts = Après { $last }, vous devez parcourir { $least } à { $most } cases.
allowed-free = Un coup libre fait { $least } à { $most } cases.
allowed-squares = Depuis { $from }, on peut aller en { $squares }.
allowed-announcements = Vous pouvez jouer : { $announcements }.

## Other mistakes

not-a-player = Cette partie oppose { $red } et { $black }. Lancez la vôtre avec `/samurai challenge`.
not-your-turn = Ce n'est pas votre tour : c'est à { $player } de jouer.
no-turn-anywhere = Ce n'est votre tour dans aucune de vos parties. `/samurai games` les liste.
no-turn-here = Ce n'est votre tour dans aucune partie de ce serveur.
waiting-elsewhere = { $games ->
        [one] **{ $games } partie vous attend ailleurs :** { $game }
       *[other] **{ $games } parties vous attendent ailleurs.** La plus urgente : { $game }.
    }
game-over = La partie { $game } est terminée. { $result }
old-button = La partie a avancé depuis : ce bouton n'a rien fait.
    .table = La partie a avancé depuis que ce choix a été proposé : il n'a rien fait.
no-games = Vous n'avez aucune partie en cours ici. Trouvez-en une avec `/samurai play`, ou lancez un `/samurai challenge`.
    .table = Aucune partie n'est en cours. Tapez `challenge` pour en commencer une.
home-title = **Samurai**
home-games-wait = { $games ->
        [1] **Une partie attend votre coup.**
       *[other] **{ $games } parties attendent votre coup.**
    }
home-lesson = **Apprenez le jeu en cinq minutes.** Chaque coup dicte la réponse, et qui ne peut plus jouer perd.
home-lesson-begun = **Reprenez la leçon**, à l'étape { $step }.
home-unfinished = **Votre partie contre { $name } n'est pas finie.**
home-puzzle = **Le problème du jour vous attend.**
home-first-puzzle = **Essayez votre premier problème** : un gain en un coup.
home-course = **Apprenez à gagner.** Un chapitre du cours prend quelques minutes.
home-chapters = Chapitres du cours : { $chapters } sur { $all }
home-opponent = Votre prochain adversaire est { $opponent }
home-rating = Cote { $rating } · { $record }
home-running = Parties en cours : { $games }
grades-ask = **Quel problème ?** Seul celui du jour compte pour votre série.
challenge-how = Tout le monde dans ce salon peut accepter un défi ouvert. Pour défier une personne, touchez son nom puis **Applications**, ou utilisez `/samurai challenge`, qui règle aussi la cadence et le plateau.
vacation-ask = **Un congé arrête vos pendules sur tous les serveurs.** Pour combien de temps ? Vous pouvez revenir plus tôt.
opponent = Adversaire : { $player }
opponent-and-time = Adversaire : { $player } · son temps : { $time }
rating-key = Un classement suivi de ? repose encore sur peu de parties. On commence à 1500.
no-such-game = Je ne trouve pas cette partie ici. Choisissez parmi les suggestions, ou voyez `/samurai games`.
    .table = Cette partie n'existe pas. `games` liste celles qui sont en cours.
which-game = De quelle partie s'agit-il ?
needs-server = Cela ne fonctionne que sur un serveur.
unknown-request = Je ne reconnais pas cela ici. `/samurai help` liste ce que je sais faire.
unknown-control = Ce bouton n'est plus à jour : il n'a rien fait. Vous pouvez continuer ici.
game-restored = ⏪ **J'ai dû revenir à une sauvegarde.** La partie reprend à cette position, et tout ce qui s'y est passé depuis est perdu. Le tour recommence. Toutes mes excuses !
busy = J'ai trop à faire pour l'instant. Réessayez dans une minute.
too-often = Cela me demande du travail, et vous en avez demandé plusieurs de suite. Vous pourrez recommencer { $when }. Vos coups, eux, ne sont jamais limités.
cannot-save = Je ne peux rien enregistrer pour l'instant : **cela n'a pas été fait**. Rien n'est perdu, et les pendules sont arrêtées d'ici là. Réessayez plus tard.
    .table = Rien ne peut être enregistré pour l'instant, donc **cela n'a pas été fait**. Le disque est-il plein ?
posted = C'est publié.
fault = Un problème est survenu de mon côté, et rien n'a changé. Réessayez dans un instant.
game-damaged = Ce que j'ai conservé de la partie { $game } est endommagé : elle ne peut être ni montrée ni jouée. Personne n'y perd de temps, et vos autres parties ne sont pas touchées. Si elle est en cours, la modération peut y mettre fin avec `/samurai-admin end`.
    .table = Ce qui est enregistré de la partie { $game } est endommagé : elle ne peut être ni affichée ni jouée. Tapez `challenge` pour une nouvelle partie.

## Resigning

resign-ask = Abandonner la partie { $game } ? { $opponent } gagnera.
abort-ask = La partie { $game } commence à peine : vous pouvez **l'interrompre**, et personne ne perd. Si vous abandonnez, { $opponent } gagne.
resign-done = Vous avez abandonné la partie { $game }.
abort-done = Vous avez interrompu la partie { $game }.

## Lists

label-mine = #{ $game } contre { $opponent } · { $state }
label-watched = #{ $game } · { $red } contre { $black }
state-your-turn = à vous
state-their-turn = à l'adversaire
state-finished = terminée
games-title = **Vos parties** · { $games } en cours, dont { $waiting } où c'est à vous
games-line = { $game } contre { $opponent } · { $state } · { $clock }
kind-league = ligue
kind-ladder = échelle
kind-casual = amicale
kind-practice = entraînement
leaderboard-title = **Classement**
leaderboard-empty = Aucune partie n'est encore terminée sur ce serveur. Lancez-en une avec `/samurai challenge`.
    .table = Aucune partie à deux n'est encore terminée.

## Clocks

days = { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
hours = { $n ->
        [one] { $n } heure
       *[other] { $n } heures
    }
minutes = { $n ->
        [one] { $n } minute
       *[other] { $n } minutes
    }
seconds = { $n ->
        [one] { $n } seconde
       *[other] { $n } secondes
    }
clock-none = sans pendule
clock-per-move = { $time } par coup
clock-bank = { $initial } par camp, plus { $increment } par tour
clock-capped = { $bank }, jusqu'à { $cap }
stakes-rated = Classée
stakes-casual = Amicale
stakes-pair-limit = Amicale, car vous avez déjà commencé { $games } parties classées ensemble en { $hours } heures
deadline = ⏳ Échéance **{ $countdown }**, le { $date }.
clock-paused = ⏸️ La pendule est arrêtée ; il reste { $left }.
clock-held = ⏸️ Je n'ai pas pu joindre { $colour } : sa pendule attend son passage ; il reste { $left }.
time-is-up = Le temps est écoulé dans la partie { $game }. Je vérifie qu'il était possible de jouer ; sinon, du temps sera rendu.
clock-not-started = ⏸️ La pendule démarrera, avec { $left }, quand le plateau aura été publié.
overtime = ⌛ La saison est en prolongation : les coups ne rapportent plus de temps, et on ne peut plus en donner.
idle-limit = Cette partie est sans pendule, mais faute de coup elle sera interrompue le { $date }.
list-due = avant le { $date }
list-paused = congé jusqu'au { $until }
list-held = pendule en attente
time-unreadable = Je ne comprends pas cette durée. Écrivez par exemple `2 jours`, `1,5 h`, `1h30` ou `10 minutes`. Une cadence peut aussi être `3j+1j` (une réserve qui gagne un jour par tour), `3j+1j/7j` (la même, plafonnée à 7 jours) ou `aucune`.
time-out-of-range = Chaque durée doit aller de { $least } à { $most }.
time-part-of-a-minute = Une durée doit faire un nombre entier de minutes.
time-cap-too-low = Le plafond, après le `/`, ne peut pas être inférieur au temps de départ.
reminder-first = { $player }, petit rappel : c'est à vous dans la partie { $game }.
reminder-last = { $player }, **dernier rappel** : votre temps est presque écoulé dans la partie { $game }.
dm-footer = { $game } contre { $opponent } · `/samurai settings` désactive ces messages
dm-closed = Je n'ai pas pu vous l'envoyer en message privé.
out-of-sight = Vous ne voyez plus le salon de cette partie, ou ne pouvez pas y répondre : votre pendule attend. Vous pouvez continuer ici, en message privé. Si je ne peux pas vous joindre pendant { $time }, vous perdez par forfait, sans changement de cote. Je ne vous en reparlerai pas.
out-of-sight-closed = C'est à vous, mais je ne peux pas écrire là où se joue cette partie : votre pendule attend. Vous pouvez continuer ici, en message privé. Je ne vous en reparlerai pas.
out-of-sight-left = Vous avez quitté le serveur de cette partie. C'est à vous, et **votre pendule tourne**. Vous pouvez continuer ici, en message privé. Je ne vous en reparlerai pas.
button-by-dm = Recevoir ses plateaux ici
boards-by-dm = Désormais, les plateaux et les rappels de cette partie vous arrivent en message privé.
turn-news = { $player }, il y a du nouveau dans la partie { $game }.
digest-title = { $games ->
        [0] **Vos parties de Samurai** · aucune ne vous attend
        [one] **Vos parties de Samurai** · 1 attend votre coup
       *[other] **Vos parties de Samurai** · { $games } attendent votre coup
    }
digest-more = … et { $games } de plus.
digest-draw-offered = **propose la nulle**
digest-takeback-asked = **demande à reprendre**
digest-won = vous avez gagné
digest-lost = vous avez perdu
digest-drawn = nulle
digest-no-result = sans résultat
digest-footer = `/samurai settings` désactive ces messages
game-against = { $game } contre { $opponent } · { $state }
which-server = De quel serveur parlez-vous ?
no-server-yet = Cela dépend d'un serveur, et vous n'avez encore joué sur aucun.
on-server = Sur **{ $server }**
unnamed-server = Serveur { $id }
gift = { $by } a donné { $time } de plus à { $to }.
you-gave = Vous avez donné { $time } de plus à { $player }.
gift-no-clock = Cette partie est sans pendule.
gift-too-much = On ne peut pas porter une pendule au-delà de { $most }.

## Vacations

away = 🌴 { $player } est en congé jusqu'au { $until }.
vacation-on = 🌴 Vous êtes en congé jusqu'au { $until }, et vos pendules sont arrêtées sur tous les serveurs. Jouer un coup contre quelqu'un y met fin.
move-ends-vacation = 🌴 **Jouer ce coup met fin à votre congé**, et relance vos pendules sur tous les serveurs.
vacation-balance = Il vous reste **{ $left }** de congé, et il vous restera { $after } ensuite.
vacation-short-clocks = { $games ->
        [1] **Une de vos parties a une cadence de moins de { $shortest } : sa pendule continue.**
       *[other] **{ $games } de vos parties ont une cadence de moins de { $shortest } : leur pendule continue.**
    }
vacation-allowance = Vous avez { $days } jours par an, et seul le temps passé en congé est décompté. Terminé en moins de { $undo }, un congé ne coûte rien.
vacation-over = Votre congé est terminé, et vos pendules tournent.
vacation-left = Il vous reste { $left } de congé.
vacation-already-over = Ce congé est déjà terminé.
vacation-used-up = Vous avez pris vos { $days } jours de congé depuis un an. Un adversaire peut encore vous donner du temps avec `/samurai moretime`.
vacation-ending = { $player }, votre congé se termine le { $until }, et vos pendules repartiront.

## Draws and takebacks

offer-draw = { $to }, { $by } vous propose la **nulle**.
offer-takeback = { $to }, { $by } demande à **reprendre** son dernier tour.
offer-accepted = C'est accepté.
offer-declined = C'est refusé.
offer-lapsed = Ce n'est plus d'actualité.
offer-waiting = Vous avez déjà fait cette proposition, et elle tient toujours.
offer-one-a-turn = Vous ne pouvez faire qu'une proposition par tour.
offer-own = C'est votre propre proposition : votre adversaire y répond.
offer-closed = Cette proposition ne tient plus.
takeback-rated = On ne reprend un coup que dans une partie amicale.
takeback-nothing = Vous n'avez pas de coup à reprendre.
taken-back = ↩️ Un tour a été repris.
you-offered-draw = Vous avez proposé la nulle dans la partie { $game }.
you-asked-takeback = Vous avez demandé à reprendre votre dernier tour dans la partie { $game }.
you-agreed-draw = La partie { $game } est nulle d'un commun accord.
you-allowed-takeback = Vous avez accepté la reprise dans la partie { $game }.
you-declined = Vous avez refusé.

## Ratings

record = { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
rating-changes = Cotes : { $red } · { $black }
provisional = provisoire
leaderboard-provisional = Cotes provisoires (?) : trop peu de parties ou d'adversaires
leaderboard-unrated = Parties amicales seulement
leaderboard-you = Votre place
leaderboard-key = gagnées – perdues – nulles
profile-unrated = { $player } · pas encore de cote
profile-rating = { $player } · cote **{ $rating }** (écart { $deviation })
profile-rank = rang { $rank } sur { $players }
profile-empty = Aucune partie terminée contre quelqu'un sur ce serveur.
profile-vacation = Congé restant : { $left }
profile-colour = Avec { $colour } : { $record }
profile-against-you = Contre vous : { $record }
profile-past = **Parties passées**
profile-running = **En cours** · { $games }
profile-puzzles = { $days ->
        [one] Série de problèmes : { $days } jour
       *[other] Série de problèmes : { $days } jours
    }
profile-titles = 🏆 { $titles ->
        [1] Titre : { $season }
       *[other] { $titles } titres, dont le dernier : { $season }
    }
profile-ladder = Échelle : place { $place }
streak-wins = Victoires de suite : { $games }
streak-losses = Défaites de suite : { $games }
streak-draws = Nulles de suite : { $games }
past-won = victoire contre { $opponent }
past-lost = défaite contre { $opponent }
past-drawn = nulle contre { $opponent }
past-casual = amicale
chart-title = { $games ->
        [one] Cote après { $games } partie
       *[other] Cote sur { $games } parties
    }
chart-alt = { $title } : minimum { $lowest }, maximum { $highest }, actuellement { $latest }.
not-for-bots = C'est un bot. Nommez une personne.

## Settings

settings-title = **Vos réglages**, sur tous les serveurs
setting = { $name } : **{ $value }**
setting-reminders = Rappels
setting-previews = Aperçu avant un coup
setting-forced = Quand un seul coup est permis
setting-view = En bas de mes plateaux
setting-coach = Coach contre l'ordinateur
coach-auto = aux niveaux 1 à { $level }
setting-language = Langue
setting-challengers = Qui peut me défier
setting-blocked = Personnes bloquées
setting-hour = Votre message quotidien arrive à **{ $time }**. L'option `hour` de `/samurai settings` change cela.
setting-channel = Salon des parties
setting-clock = Cadence par défaut
setting-turns = Quand c'est à moi
setting-club = Salon du club
setting-feed = Nouvelles
setting-board = Plateau par défaut
setting-bans = Joueurs exclus
setting-off = désactivé
setting-window = chaque vote dure { $window }
setting-puzzle-hour = chaque jour à { $hour } UTC
setting-puzzle-resting = en veille jusqu'à ce que quelqu'un en résolve un
no-club = pas encore
any-channel = tous
blocked = { $player } ne peut plus vous défier, et n'en sait rien. Pour revenir dessus : `/samurai settings`.
block-self = Vous ne pouvez pas vous bloquer vous-même.

## Privacy

privacy =
    {"**"}Ce que je conserve à votre sujet**
    - Votre identifiant Discord, votre nom d'utilisateur, votre nom affiché et votre langue, dès que vous jouez, vous entraînez ou changez un réglage, ou qu'on vous défie ou vous bloque.
    - Votre pseudo sur chaque serveur où vous jouez.
    - Vos défis, vos parties, vos coups et leurs dates, avec les identifiants de leurs serveurs et salons.
    - Vos cotes, plans, congés, réglages et blocages, et votre progression (leçon, cours, problèmes) et vos dernières erreurs.
    - Vos inscriptions et titres en ligue, et votre place sur l'échelle.
    - Vos votes dans la partie d'un serveur, si vous la suivez, et vos essais aux derniers problèmes du jour.
    - Si vous attendez une partie ou voulez savoir qui en attend, et toute exclusion des parties d'un serveur, avec son motif.
    Je ne lis aucun message, et tout cela ne sert qu'à faire tourner les parties. La personne qui m'héberge le conserve jusqu'à ce que vous le supprimiez, ou { $days } jours après mon retrait du serveur concerné. Ce qui est supprimé reste { $backups } jours dans mes sauvegardes quotidiennes, sauf si cette personne en a décidé autrement.
export-done = Voici ce que je conserve à votre sujet. Les dates sont en millisecondes depuis 1970.
export-alt = Vos données, en JSON.
export-wait = Je rassemble les données. Un instant…
export-compressed = `{ $file }` était trop gros pour Discord, il est donc compressé avec gzip.
export-too-large = Même compressé, `{ $file }` est trop gros pour Discord. Demandez-le à la personne qui m'héberge.
erase-ask =
    {"**"}Supprimer vos données, sur tous les serveurs ?** C'est irréversible.
    Votre nom, vos réglages, vos cotes, vos parties d'entraînement, vos problèmes et votre cours disparaissent. Vos adversaires gardent leurs parties et leurs cotes, avec un joueur anonyme à votre place. Les messages déjà publiés sur Discord restent, de même que votre identifiant chez ceux qui vous ont bloqué, ou sur un serveur qui vous a exclu.
erase-resigns = { $games ->
        [1] ⚠️ Vous **abandonnerez votre partie en cours**.
       *[other] ⚠️ Vous **abandonnerez vos { $games } parties en cours**.
    }
erase-done = Vos données ont été supprimées. Si vous rejouez, vous repartirez de zéro.
erase-begun = Je supprime vos données. Avec autant de parties, cela prend un moment ; vous n'avez rien d'autre à faire.
erase-busy = Je suis encore en train de supprimer vos données. Réessayez dans une minute.
erase-server-busy = Je supprime les données que ce serveur avait avant de me retirer. Réessayez dans une minute.

## Moderators

admin-title = **Réglages de ce serveur**
needs-moderator = Il faut pour cela la permission Gérer le serveur.
end-ask = Terminer cette partie maintenant ? Résultat : **{ $result }**.
end-done = Vous avez terminé la partie { $game }.
end-already = La partie { $game } est déjà terminée.
annul-ask = Invalider cette partie ? Son résultat sera effacé, et les cotes du serveur recalculées.
annul-done = Vous avez invalidé la partie { $game }, et les cotes ont été recalculées.
annul-begun = Je recalcule les cotes du serveur sans la partie { $game }. Dans un moment, elles changeront toutes d'un coup, et le fil de la partie l'annoncera.
annul-nothing = La partie { $game } n'a pas de résultat à invalider.
annulled = La modération a **invalidé** la partie { $game }. Elle ne compte plus.
ruling-changes-no-table = Cette partie ne compte plus pour une ligue ni pour l'échelle : aucun classement ne changera.
correct-ask = Corriger cette partie de ligue ? Nouveau résultat : **{ $result }**. Le tableau suit, et les cotes aussi si la partie les a modifiées.
correct-done = Vous avez corrigé la partie { $game }.
corrected = La modération a **corrigé** le résultat de la partie { $game }.
overview-no-league = **Ligue** · aucune en cours
overview-league = **{ $season }** · { $channel } · { $state }
overview-entered = Inscriptions : { $entrants }.
overview-month = **Ce mois-ci** · joueurs : { $players } · parties : { $games }
log-title = **Ce que la modération a fait** ces { $days } derniers jours
activity-club = le club
activity-league = la ligue
activity-ladder = l'échelle
activity-games = les nouvelles parties
channel-shut = ⏸️ Je ne peux pas écrire dans { $channel } pour l'instant : ce qui doit y aller attend, et reprendra tout seul.
channel-gone = ⏸️ Le salon prévu a été supprimé. Tout reprendra quand la modération aura utilisé `/samurai-admin move` dans un autre.
concern-shut = Je ne peux pas écrire dans { $channel }. En attente : { $what }. Donnez-moi ces permissions dans ce salon : { $permissions }. Ou utilisez `/samurai-admin move` dans un autre.
concern-gone = Un salon a été supprimé. En attente d'un autre : { $what }. Utilisez `/samurai-admin move` dans le salon voulu. Les parties en cours y iront aussi, à la vue de quiconque le voit.
concern-post-refused = Discord a refusé un de mes messages dans { $channel }, où j'ai pourtant le droit d'écrire. Vérifiez les règles AutoMod du serveur, puis réessayez.
concern-no-threads = Je n'ai pas eu de fil pour une partie dans { $channel } : elle se joue dans le salon. Il m'y faut ces permissions : { $permissions }. `/samurai-admin show` dira quand c'est réglé.
concern-panel-deleted = Le panneau du club a été supprimé deux fois : je ne le remets pas. `/samurai-admin panel` le republie.
concern-league-post-deleted = L'annonce des inscriptions ou un classement de la ligue a été supprimé deux fois : je ne le remets pas. **Réessayer**, dans `/samurai-admin show`, le republie.
concern-role-refused = Je n'ai pas pu transmettre le rôle du titre, et je réessaie pendant une semaine. Il me faut Gérer les rôles et un rôle placé au-dessus, et il ne doit porter aucun droit de modération. `/samurai-admin league set` accepte un autre rôle.
mend-begun = Je réessaie. Dans une minute, `/samurai-admin show` dira si quelque chose ne va toujours pas.
alerts-will-come = Si cela demande un jour la modération, je vous écrirai en privé. `/samurai-admin alerts` désactive ces messages.
alerts-on = Je vous écrirai en privé quand ce que vous avez créé demandera la modération.
alerts-off = Vous ne recevrez plus ces messages. Je préviendrai à la place le prochain membre de la modération qui m'utilisera. `/samurai-admin alerts` les réactive.
move-done = Désormais dans { $channel } : { $what }.
move-nothing = Rien n'attend d'être déplacé ici.
move-ask = Déplacer vers { $channel } : { $what } ?
move-which = Rien n'a perdu son salon. Que faut-il tout de même déplacer vers { $channel } ?
move-who-sees = Les parties en cours suivent. **Qui voit ce salon les verra, et qui ne le voit pas perdra par forfait.**
move-into-the-club = Les parties du salon du club peuvent être suivies depuis tout le serveur.
move-needs-channel = Utilisez cela dans un salon textuel ordinaire, où chaque partie peut avoir son fil.

## The computer, and fresh boards

computer-name = Ordinateur
thinking = { $player } réfléchit : { $reach }.
opponent-introduction = **{ $name }**, niveau { $level }. { $style }
opponent-style = { $level ->
        [1] Le poussin sautille au hasard, et rate parfois un gain qu'il a sous le bec.
        [2] Le lapin jette un œil à vos réponses, et détale avant d'en avoir vu la moitié.
        [3] La grenouille surveille ce qui est proche et devant. Les coups longs ou en arrière lui échappent souvent.
        [4] La souris vérifie la plupart de vos réponses, mais oublie volontiers le double coup par ANZEN.
        [5] Le chat tend des pièges qui se referment au deuxième coup, sans toujours voir les vôtres.
        [6] Le singe calcule deux coups pour chaque camp, et tombe rarement dans un piège court.
        [7] Le chien viverrin aime vous serrer de près, mais ne voit pas loin.
        [8] Le renard vous laisse le moins de coups possible, et attend la faute.
        [9] Le hibou voit loin dans toute ligne où vos coups sont forcés.
        [10] L'ours serre lentement, et lâche rarement prise.
        [11] Le loup peut suivre un gain forcé sur des dizaines de coups.
       *[12] Le tigre prend une seconde par coup, et pèse plus d'un million de positions.
    }
opponent-passed = ✅ dépassé
opponent-wins = victoires : { $wins } sur { $needed }
opponent-helped-wins = avec aide : { $wins }
alt-opponents = Les visages des douze adversaires, chacun avec vos victoires contre lui. Le menu donne la même liste.
practice-title = **Entraînement** · Il faut { $wins } victoires sans aide pour dépasser un adversaire.
practice-about = Personne d'autre ne voit ces parties, et aucune cote ne change. Tous les adversaires sont ouverts.
    .table = Tous les adversaires sont ouverts.
practice-terms = Entraînement privé au niveau { $level } · sans pendule · { $board }
practice-played = Parties d'entraînement : { $games }
practice-highest = a dépassé **{ $name }**, niveau { $level } sur { $last }
practice-won-with-help = Cette victoire est comptée à part : un indice, une reprise ou le coach vous a aidé.
practice-step-down = Après { $losses } défaites de suite, vous pourriez vous échauffer contre { $opponent }
practice-try-a-person = Vous en savez assez pour affronter quelqu'un. **Jouer** vous trouve une partie.
hint-samurai = 💡 Jouez le samouraï en **{ $square }**.
hint-symbol = 💡 Jouez le samouraï en **{ $square }**, et arrêtez-vous sur : { $symbol }.
hint-move = 💡 Je jouerais **{ $played }**.
practice-went-back = ↩️ Vous revoilà au coup { $number }.
practice-too-many = Vous avez { $most } parties d'entraînement en cours, ce qui est la limite. Terminez-en ou abandonnez-en une d'abord.
practice-no-board = Vous avez une partie classée en cours sur chaque plateau inédit, et je n'y joue pas. `/samurai challenge` contre moi accepte `board:standard`.
practice-damaged = Les données de cette partie sont abîmées : elle ne peut pas continuer.
practice-over = Une partie finie ne se reprend pas. Après une défaite sur le plateau, **Réessayer** repart de votre coup perdant.
practice-abort-ask = Vous n'avez pas encore joué dans la partie { $game } : vous pouvez l'**interrompre** sans que personne ne perde.
level-needs-computer = `level` sert aux parties contre moi. Nommez-moi comme `opponent`, ou omettez `level`.
computer-no-draw = Je joue toujours jusqu'au bout. Vous pouvez reprendre un tour, ou abandonner.
fair-play-move = Cette position est celle de votre partie classée { $game }, et je n'y réponds pas. Revenez quand cette partie aura avancé.
fair-play-no-help = Ni indice, ni reprise, ni coach tant que votre partie classée { $game } se joue sur ce plateau.
fair-play-board = Votre partie classée { $game } se joue sur ce plateau : je n'y apporte aucune aide avant qu'elle soit finie.
fair-play-review = Cette partie passe par la position actuelle de votre partie classée { $game }. Je donnerai mon avis quand celle-ci aura avancé.
fair-play-puzzle = Cela vous renseignerait sur la position actuelle de votre partie classée { $game }. Revenez quand elle aura avancé.
computer-no-gift = Merci, mais ma pendule ne tourne jamais.
coach-warning = ✋ **{ $played }** perd aussitôt. Après { $reply }, vous n'auriez plus de coup. Au moins un de vos autres coups l'évite.
coach-way-back = ✋ Quoi que vous jouiez, vous pouvez vous retrouver sans coup en deux tours. Au coup { $number }, vous pouviez encore tenir.
coach-about = Rien n'a été joué. `/samurai settings` désactive le coach.
    .table = Rien n'a été joué. `coach off` congédie le coach.
board-name = plateau { $number }
board-standard = le plateau standard
board-fresh = un plateau jugé équitable, au hasard
board-to-be-drawn = un plateau inédit
board-own = le plateau propre à ce serveur
no-such-board = `board` vaut `standard`, `fresh`, ou un numéro de { $first } à { $last }.

## Replays and reviews

replay-start = Position de départ. Coups dans cette partie : { $total }.
replay-step = Coup { $number } sur { $total } : { $player } a joué **{ $played }**.
review-running = Je n'analyse pas une partie en cours.
review-wait = J'analyse la partie. Cela prend quelques secondes…
review-turned = **Partie { $game } : tournant au coup { $number } ({ $played }).**
review-plain-mistake = **Partie { $game } : erreur nette au coup { $number } ({ $played }).**
review-idea = L'idée : **{ $idea }**
review-best = ⭐ { $whose ->
        [own] Votre gain prouvé
       *[other] Gain prouvé de { $colour }
    } : coup { $number }, { $played }.
why-wasted-anzen = Ce coup arrive sur ANZEN, et tous les coups supplémentaires perdent ensuite de force.
why-opponents-anzen = { $winner } pouvait alors atteindre ANZEN, et forcer le gain grâce au coup supplémentaire.
why-whom = { $whose ->
        [own] vos samouraïs
       *[other] les samouraïs de { $loser }
    }
why-no-symbol = Aucun { symbol } ne touchait alors { why-whom }, et { $winner } pouvait s'arrêter sur ce symbole.
why-least = { $least ->
        [one] { $least } case
       *[other] { $least } cases
    }
why-no-room = { $winner } pouvait jouer { $reply }, et { why-whom } manquaient de place pour { why-least }.
why-no-room-across = { $winner } pouvait jouer { $reply }, et { why-whom } manquaient de place pour { why-least } via un { symbol }.
why-unprotected = Ce coup abandonnait { $whose ->
        [own] votre protection
       *[other] la protection de { $loser }
    }, et { $winner } gagnait de force par { $reply }.
why-squeezed = { $winner } pouvait jouer { $reply }, et { why-whom } avaient { $moves ->
        [1] un seul coup, perdant de force.
       *[other] { $moves } coups, tous perdants de force.
    }
why-missed-win = Un autre coup faisait gagner { why-whom } { $turns ->
        [0] de force.
        [1] aussitôt.
       *[other] de force en { $turns } tours.
    }
review-decisive = **{ $colour } a perdu la partie au coup { $number }, { $played }.** Ensuite { $other } peut gagner quoi que fasse { $colour }. C'est prouvé.
review-holds = **{ $played }** valait mieux : je n'y trouve pas de perte forcée. C'est mon avis, et non une preuve.
review-missed = Au coup { $number }, { $colour } pouvait gagner par **{ $played }**, quoi que fasse { $other }. C'est prouvé.
review-no-decisive = Je ne trouve pas de coup qui ait perdu cette partie sur le plateau.
review-none-missed = Je ne trouve pas de gain manqué.
review-unclaimed = Quand la partie a pris fin, { $colour } pouvait gagner quoi que fasse { $other }. C'est prouvé.
review-key = « Prouvé » veut dire que j'ai essayé toutes les défenses ; la ligne en montre une. Une erreur antérieure a pu m'échapper.
review-entry = Coup { $number } : { $played }
line-start = La position avant le coup { $number }.
line-step = Étape { $step } sur { $steps } : { $played }
choices-title = Le nombre de coups permis à chaque camp
choices-alt = Graphique du nombre de coups permis à chaque camp. Les derniers de Rouge : { $red }. Ceux de Noir : { $black }.
gif-wait = Je dessine la partie. Un instant…
gif-about = Téléchargez le GIF pour le garder.
    .table = Voici la partie en animation.
gif-alt = La partie { $game } de Samurai, animée. Coups : { $moves }.
record-about = Le relevé est en texte brut. Le programme `samurai` l'ouvre avec `--game`.
record-alt = Le relevé de la partie { $game } de Samurai.

## Exploring and plans

explore-title = **Exploration de la partie { $game }** à partir du coup { $number }
explore-about = Choisissez les coups des deux camps. Personne d'autre ne les voit, et rien n'est joué. `/samurai move` reste pour la vraie partie.
explore-about-plans = Une suite qui finit par une de vos réponses peut devenir un plan, que je joue alors pour vous.
explore-to-move = { $token } **{ $colour }** doit parcourir { $reach }.
explore-stuck = **IKI ZUMARI** : { $colour } devrait parcourir { $reach }, et ne le pourrait pas.
explore-draw = La partie serait **nulle** ici.
explore-behind = La vraie partie est plus loin, au coup { $number }.
explore-left-out = { $moves ->
        [1] Le coup suivant a été laissé de côté.
       *[other] Les { $moves } coups suivants ont été laissés de côté.
    }
explore-too-long = Cette suite ne peut pas être plus longue. Revenez d'un coup, ou recommencez.
plan-saved = 📌 **Enregistré.** Si la partie suit ce plan, je joue vos coups aussitôt.
plan-saved-waiting = 📌 **Enregistré.** Le plan démarre quand vous jouez vous-même **{ $mv }** ; je joue ensuite vos réponses aussitôt.
plan-known = 📌 Vos plans couvrent déjà cette suite.
plan-too-late = ❌ La partie a avancé entre-temps : rien n'a été enregistré.
plan-too-long = Un plan compte au plus { $most } coups, et cette suite en a { $moves }. Revenez un peu en arrière.
plan-too-many = ❌ Vous avez droit à { $most } plans par partie. Supprimez-en un, puis enregistrez de nouveau.
plan-clash = Vous prévoyez déjà **{ $old }** après { $after }, et cette suite joue **{ $new }**. Remplacer ce qui était prévu à partir de là ?
plans-title = **Vos plans dans la partie { $game }** : { $plans }
plans-about = Personne d'autre ne les voit. Un plan disparaît une fois joué, ou quand la partie s'en écarte.
plans-gone = Les éventuels plans de réponse sont effacés.
plans-will-go = { $plans ->
        [1] Si c'est accepté, votre plan dans cette partie sera effacé.
       *[other] Si c'est accepté, vos { $plans } plans dans cette partie seront effacés.
    }
plans-cleared = { $plans ->
        [1] Votre plan dans cette partie a été effacé.
       *[other] Vos { $plans } plans dans cette partie ont été effacés.
    }

## The lesson

the-lesson = La leçon
lesson-title = **Étape { $number } sur { $steps } : { $title }**
lesson-how = On annonce un coup par sa longueur et sa case d'arrivée, comme « 3 blanc ». Choisissez-en un, ou tapez-le avec `/samurai move`.
    .table = Tapez la longueur et l'arrivée, comme `3 blanc`, ou le numéro d'un choix.
lesson-count-title = La longueur
lesson-count =
    On gagne en laissant l'adversaire sans coup. Les samouraïs vont en ligne droite, diagonales comprises, sans jamais sauter ni capturer.
    Chaque coup doit être **aussi long que le précédent, à une case près**.
    Vous êtes Rouge, en bas, et Noir vient de parcourir **3** cases. 👉 Jouez le coup dont la longueur est permise.
lesson-first-title = La première case
lesson-first =
    Noir s'est arrêté sur un **glaive**. La **première case** de votre trajet doit donc être un glaive. La dernière, c'est vous qui la choisissez. Les plateaux varient : repérez les symboles à chaque partie.
    Les glaives voisins de vos samouraïs sont encadrés. 👉 Jouez le coup qui commence par l'un d'eux.
lesson-blank-title = Les cases blanches
lesson-blank =
    Noir a parcouru **4** cases et s'est arrêté sur un **blanc** : vous pouvez partir dans n'importe quelle direction. La longueur reste imposée. Un SHIRO, la case de départ d'un samouraï, compte comme un blanc.
    👉 Jouez un coup permis qui s'arrête lui aussi sur un blanc.
lesson-example-title = « 2 dragon »
lesson-example =
    On annonce un coup par sa longueur et sa case d'arrivée. Rouge a ouvert par **2 dragon**. Cette fois vous êtes Noir, en haut, et vos neuf réponses sont marquées : 1 à 3 cases, en commençant par un dragon.
    👉 Choisissez-en une qui oblige Rouge à commencer par un **oiseau**.
lesson-anzen =
    Vous êtes de nouveau Rouge. Le centre doré est ANZEN. Une fois par partie, vous pouvez vous y arrêter, puis **rejouer**.
    👉 Arrêtez-vous sur ANZEN.
lesson-extra =
    Un coup **libre** fait 1 à 7 cases, dans n'importe quelle direction, avec n'importe quel samouraï. Le premier coup d'une partie est libre aussi.
    👉 Jouez votre coup supplémentaire.
lesson-protection-title = La protection
lesson-protection =
    Trois samouraïs noirs n'ont jamais bougé, donc Noir est **protégé** : il est interdit de le laisser sans coup.
    Le seul passage de Noir par un dragon, depuis a11, est barré en a8. 👉 Jouez le coup qui laisse une réponse à Noir.
lesson-win-title = IKI ZUMARI
lesson-win =
    Noir a déplacé deux samouraïs et n'est plus protégé. Qui ne peut pas jouer a perdu.
    👉 Gagnez : arrêtez-vous sur un symbole qu'**aucun samouraï noir n'a à côté de lui**.
lesson-defence-title = La défense
lesson-defence =
    Cela peut aussi vous arriver. Votre samouraï de b7 doit partir, et c'est le seul à côté d'un **dragon**. Si Noir peut ensuite s'arrêter sur un dragon, vous perdez.
    Touchez un coup pour voir les réponses de Noir, et faites **Retour** si un rayon mène à un dragon. 👉 Confirmez le coup qui ne perd pas.
    .table =
        Cela peut vous arriver aussi. Votre samouraï en b7 doit partir, et c'est le seul à côté d'un **dragon**. Si Noir peut alors s'arrêter sur un dragon, vous perdez.
        Choisissez un coup pour voir les réponses de Noir, et faites **Retour** si l'une finit sur un dragon. 👉 Confirmez le coup qui ne perd pas.
lesson-stopped = `/samurai learn` reprend la leçon là où vous l'avez laissée.
lesson-right = ✅ **{ $played }**, c'est juste.
lesson-wrong-landing = ❌ **{ $played }** est permis, mais voyez sa case d'arrivée : { $found }, et non **{ $wanted }**.
lesson-banned = Aucun samouraï adverse ne pourrait commencer par un { symbol } et faire { $least } cases.
lesson-no-win = ❌ Après **{ $played }**, Noir peut encore jouer { $reply }. Essayez un autre coup.
lesson-won = ✅ **{ $played }** : **IKI ZUMARI !** Noir ne peut plus jouer, vous gagnez.
lesson-lost = ❌ Après **{ $played }** vient { $reply }, et vous n'avez plus de coup.
lesson-survived = ✅ Après **{ $played }**, aucune réponse de Noir ne vous bloque. Regardez-les avant chaque coup.
lesson-over =
    Vous savez tout. Un conseil : **gardez votre protection le plus longtemps possible**, et laissez peu de réponses à l'adversaire. Le cours en dit plus.
lesson-first-game = Une première partie en douceur ? { $name } est le premier des douze adversaires joués par l'ordinateur.
lesson-back-to-challenge = [Le défi](<{ $link }>) lancé par { $challenger } vous attend.
lesson-over-typed = Personne d'autre ne voit cette partie. `/samurai home` y ramène, et mène aussi aux parties entre membres.

## The rules

rules-moving =
    {"**"}Le jeu**
    Laissez votre adversaire sans coup, et vous gagnez.
    Chaque camp a quatre samouraïs, qui partent des SHIRO de son bord. Un samouraï va en ligne droite : à l'horizontale, à la verticale ou en diagonale. Il ne saute et ne capture jamais.
    Rouge ouvre par un **coup libre** : 1 à 7 cases, dans n'importe quelle direction. Les flèches en montrent quatre.
    -# Notre lecture : la notice n'a pas d'image, ce plateau est donc une reconstitution.
rules-demand =
    {"**"}Chaque coup dicte la réponse**
    On annonce un coup par sa longueur et sa case d'arrivée. Ici Rouge a joué **2 dragon**, donc Noir doit :
    1. parcourir autant de cases, ou une de plus, ou une de moins : **1 à 3** ;
    2. commencer par ce symbole : la **première** case du trajet doit être un **dragon**. La dernière est au choix.
    Seuls les dragons encadrés touchent un samouraï noir. Les neuf réponses sont marquées.
rules-blanks =
    {"**"}Les cases blanches**
    Après un arrêt sur un blanc, **toute première case** convient, et seule la longueur est imposée. Un SHIRO compte comme un blanc.
    Ici Rouge a joué **5 blanc**, donc Noir parcourt 4 à 6 cases dans n'importe quelle direction. Un blanc laisse beaucoup de choix à l'adversaire.
    -# Notre lecture : un coup fait au moins 1 case, et seul le plateau limite sa longueur.
rules-anzen =
    {"**"}ANZEN**
    Une fois par partie, chaque camp peut s'arrêter au centre, puis joue un **coup supplémentaire**, libre : 1 à 7 cases, dans n'importe quelle direction.
    Ici Rouge s'est arrêté sur ANZEN, puis a joué **2 dragon**. Noir ne répond qu'à ce dernier coup.
    -# Nos lectures : le coup supplémentaire est obligatoire, n'importe quel samouraï peut le jouer, et traverser ANZEN ne coûte rien.
rules-protection =
    {"**"}La protection**
    Tant que trois de vos samouraïs n'ont jamais bougé, l'adversaire n'a pas le droit de vous laisser sans coup.
    Ici **5 dragon** est interdit : le seul passage de Noir par un dragon, depuis a11, est barré en a8.
    -# Notre lecture : rentrer sur un SHIRO ne rend pas la protection. Règle maison : si tous les coups sont interdits, tous sont permis, et la réponse est libre.
rules-end =
    {"**"}IKI ZUMARI**
    Qui ne peut pas jouer a perdu.
    Ici Rouge a joué **4 glaive**. Deux samouraïs noirs n'ont pas de glaive à côté d'eux, et les deux autres atteindraient le bord avant d'avoir fait 3 cases.
    -# Règles maison : la partie est nulle à la troisième apparition d'une position, ou après { $moves } coups. Elle peut aussi finir par abandon, par accord ou au temps.

## Puzzles

the-puzzle = Le problème
puzzle-of-the-day = Problème du jour
puzzle-of-a-past-day = Un ancien problème du jour
puzzle-second-chance = Seconde chance
puzzle-from-a-game = Tiré de la partie { $game }
puzzle-title = **{ $name }** · { $colour } joue et gagne en { $moves }
puzzle-title-hold = **{ $name }** · { $colour } joue et ne perd pas
puzzle-title-hold-out = **{ $name }** · { $colour } joue et résiste plus longtemps
puzzle-again = 🔁 Celui-ci vous a échappé il y a quelques jours.
puzzle-seen = Vous avez déjà vu celui-ci.
puzzle-anzen-counts-once = Une arrivée sur ANZEN et son coup supplémentaire ne comptent que pour un.
puzzle-none = Vous n'avez pas de problème en cours. Lancez-en un avec `/samurai puzzle`.
puzzle-anzen-spent = Les deux camps ont utilisé ANZEN : personne ne peut s'y arrêter.
puzzle-solution-costs = Seul le fait de voir la solution fait perdre la série du jour.
puzzle-solution = La solution : { $line }
puzzle-forfeited = Vous avez vu la solution du jour : une nouvelle série pourra commencer demain.
puzzle-right = ✅ **{ $played }** est juste. Je réponds { $reply }.
puzzle-right-anzen = ✅ **{ $played }** est juste. Trouvez maintenant le coup supplémentaire.
puzzle-loses = ❌ **{ $played }** perd sur { $reply }.
puzzle-escape = ❌ **{ $played }** ne gagne pas à temps. Il reste { $replies ->
        [1] une réponse
       *[other] { $replies } réponses
    }, et je m'échappe par { $reply }.
puzzle-wrong = ❌ Après **{ $played }**, aucun coup ne gagne à temps.
puzzle-as-played = ❌ **{ $played }** est le coup qui a perdu la partie.
puzzle-no-answer = À y regarder de plus près, je ne trouve aucun coup qui y parvienne.
puzzle-solved = ✅ **{ $played }** : IKI ZUMARI ! Résolu.
puzzle-held = ✅ **{ $played }** tient : je n'y trouve pas de perte forcée.
puzzle-held-out = ✅ **{ $played }** résiste : rien ne le bat { $turns ->
        [1] aussitôt
       *[other] en { $turns } tours
    }. La partie était déjà perdue, mais seulement contre un jeu exact.
puzzle-will-return = Il reviendra dans { $days } jours, pour une seconde chance.
puzzle-level = Niveau aux problèmes : { $level }
puzzle-about = Problème { $id } · { $grade } ({ $difficulty }) · { $ideas }
puzzle-streak = 🔥 Problèmes du jour d'affilée : **{ $days }**
mistakes-wait = Je parcours vos dernières parties…
mistakes-found = Dans { $games ->
        [1] votre dernière partie
       *[other] vos { $games } dernières parties
    }, { $mistakes ->
        [0] je ne trouve aucune nouvelle erreur courte et prouvée.
        [one] je trouve **une erreur** instructive.
       *[other] je trouve **{ $mistakes } erreurs** instructives.
    }
mistakes-waiting = Erreurs antérieures qui vous attendent : { $mistakes }
mistakes-none = Je n'ai encore aucune erreur de vous. Après une partie, ses gains manqués et ses pertes rapides deviennent ici des problèmes.
mistakes-done = ✅ Vous avez corrigé toutes vos erreurs. Vos prochaines parties en apporteront de nouvelles.
mistakes-later = C'est tout pour aujourd'hui. { $mistakes ->
        [1] Celle qui vous a échappé revient
       *[other] Les { $mistakes } qui vous ont échappé reviennent
    } d'ici { $days } jours.

## The course. A chapter has at most 60 words, and a title at most 27 characters.

course-title = **Comment gagner** · Chaque chapitre a une idée, et quelques positions pour l'essayer.
chapter-done = 🎓 Vous avez terminé **{ $title }**.
course-done = 🎓 **Vous avez terminé le cours.** Des problèmes à votre niveau l'entretiendront.
idea-win-at-once = Gagner aussitôt
chapter-win-at-once = Avant chaque coup, regardez les cases voisines des samouraïs adverses. Un symbole y manque ? **Arrêtez-vous dessus, et l'adversaire n'a plus de coup.** Cela marche aussi si chaque passage par ce symbole est barré, ou trop court pour votre longueur.
idea-stay-safe = Ne pas perdre aussitôt
chapter-stay-safe = Votre coup décide des réponses de l'adversaire. **Suivez chacune jusqu'à son arrivée**, et demandez-vous si vous pourriez encore jouer. Méfiez-vous d'un symbole qui ne toucherait aucun de vos samouraïs.
idea-stay-protected = Rester protégé
chapter-stay-protected = Tant que trois de vos samouraïs n'ont jamais bougé, vous ne pouvez pas perdre. Aucune autre habitude ne gagne autant de parties. Alors **rejouez toujours le même samouraï**. N'en bougez un deuxième que pour gagner, ou s'il le faut.
idea-double-move = Le coup double
chapter-double-move = Arriver sur ANZEN donne aussitôt un coup libre : n'importe quel samouraï, de 1 à 7 cases. Cela atteint presque tout symbole. S'il en manque un à un adversaire sans protection, **passez d'abord par ANZEN, puis arrêtez-vous sur ce symbole**. C'est possible une fois par partie.
idea-guard-anzen = Surveiller ANZEN
chapter-guard-anzen = L'adversaire a aussi son coup double, et c'est la menace la plus facile à oublier. Repérez ses samouraïs alignés avec le centre, et comptez les cases. **Laissez une longueur ou un symbole qui l'empêche de s'y arrêter.**
idea-scarce-symbol = Le symbole rare
chapter-scarce-symbol = Comptez combien de fois chaque symbole touche les samouraïs adverses. **Arrêtez-vous sur celui qu'ils ont le moins.** Avec une seule sortie, l'adversaire a trois coups au plus, et vous pouvez tous les examiner.
idea-long-counts = Les coups longs
chapter-long-counts = Après votre 7, la réponse doit faire au moins 6 cases. Le bon symbole ne sert à rien si le samouraï rencontre avant le bord ou un autre samouraï. Voyez la place dont dispose l'adversaire, et **allez plus loin qu'il ne peut suivre**.
idea-few-replies = Laisser peu de réponses
chapter-few-replies = Combinez le symbole et la longueur, et **choisissez le coup qui laisse le moins de réponses**. Un adversaire qui n'a qu'un ou deux coups va où vous l'envoyez. Trouvez où, et préparez votre coup gagnant.
idea-break-protection = Briser la protection
chapter-break-protection = Un adversaire protégé ne peut pas perdre : ôtez-lui d'abord cela. **Laissez une contrainte que son seul samouraï sorti ne peut pas remplir**, mais qu'un autre peut. Il doit alors bouger un deuxième samouraï, et vous pouvez ensuite le bloquer.

## Help

help-title = **Samurai** est un jeu de plateau à deux où chaque coup dicte la réponse.
help-admin-title = Ces commandes demandent la permission Gérer le serveur.
help-learn = Apprendre
help-play = Jouer
help-compete = Compétitions
help-agree = S'entendre avec l'adversaire
help-look-back = Faire le point
help-account = Personnaliser
help-moderate = Modérer
command-learn-brief = en cinq minutes
command-rules-brief = en images
command-puzzle-brief = un problème par jour
command-challenge-brief = lancer un défi
    .table = nouvelle partie ; avec `level:2`, contre l'ordinateur
command-play-brief = trouver un adversaire
command-move-brief = jouer votre coup
command-board-brief = voir le plateau
command-games-brief = vos parties
command-explore-brief = réfléchir en privé
command-league-brief = saisons et divisions
command-ladder-brief = défier plus haut
command-draw-brief = proposer la nulle
command-takeback-brief = reprendre un tour
command-resign-brief = abandonner
command-moretime-brief = donner du temps
command-replay-brief = revoir, analyser
command-watch-brief = les parties en cours
command-leaderboard-brief = le classement
    .table = qui a le plus gagné
command-profile-brief = cote et parties
command-vacation-brief = prendre un congé
command-settings-brief = vos réglages
command-privacy-brief = vos données
command-help-brief = cette liste
command-home-brief = commencer ici
command-admin-show-brief = la situation
command-admin-panel-brief = créer un club
command-admin-move-brief = après un salon perdu
command-admin-alerts-brief = en privé
command-admin-feed-brief = les nouvelles
command-admin-together-brief = votes
command-admin-board-brief = le plateau
command-admin-channel-brief = le salon
command-admin-clock-brief = la cadence
command-admin-language-brief = la langue
command-admin-end-brief = clore une partie
command-admin-annul-brief = annuler un résultat
command-admin-ban-brief = exclure
command-admin-unban-brief = réintégrer
command-admin-export-brief = les résultats
command-admin-league-open-brief = ouvrir les inscriptions
command-admin-league-set-brief = la modifier
command-admin-league-start-brief = sans attendre
command-admin-league-cancel-brief = maintenant, ou après la saison
command-admin-league-remove-brief = quelqu'un
command-admin-league-export-brief = classement et parties
help-moves = Pour jouer, choisissez sous le plateau, ou tapez les cases, comme `c1-c3`, ou la longueur et l'arrivée, comme `2 blanc`. Si plusieurs coups conviennent, vous choisissez.
    .table =
        Pour jouer, tapez les cases, comme `c1-c3`, ou le nombre et l'arrivée, comme `2 blanc`. Pour prendre un choix, tapez son numéro.
        Tab complète un coup ou une commande, et Haut rappelle une ligne. Il y a aussi `hint`, `undo`, `review`, `course`, `train`, `mistakes`, `menu`, `coach on`, `coach off` et `quit`.

## The terminal

table-no-token = Pour jouer dans Discord, lancez `samurai setup`. En attendant, jouez ici.
table-welcome = Tapez un coup comme `2 blanc` ou `c1-c3`, ou `learn`, `help` ou `quit`.
table-player = Joueur { $number }
table-saved = Enregistré dans { $path }.
table-not-saved = Impossible d'écrire { $path } : { $reason }
table-other-board = Cette partie garde son plateau d'origine. Tapez `challenge` pour une nouvelle partie sur le vôtre.
table-bad-option = `{ $command }` n'accepte pas cela. Ses options : { $options }
table-no-options = `{ $command }` n'a pas d'options.
table-discord-only = Cela n'existe que dans Discord, comme les pendules, les cotes et le plateau d'analyse.
table-no-such-choice = Aucun choix ne porte ce numéro.
table-long-line = Cette ligne dépasse { $most } octets : je l'ai ignorée.
table-title = **Samurai** est un jeu de plateau à deux où chaque coup dicte la réponse. Qui ne peut plus jouer perd.
table-lesson = Apprendre à jouer, en cinq minutes
table-computer = Jouer contre l'ordinateur
table-for-two = Une partie à deux sur ce clavier
table-resume = Reprendre la partie { $game }, au coup { $number }
table-choose = Tapez un numéro, ou `help` ou `quit`.
table-tab = Tab affiche les coups possibles.
table-coach-on = Le coach est là, et arrêtera un coup qui perd aussitôt contre l'ordinateur.
table-coach-off = Le coach est parti. `coach on` le fait revenir.
table-no-coach = Il n'y a pas de coach quand les coups viennent d'un tube.
table-thinking = { $name } réfléchit…
table-no-review = Il n'y a pas de partie sur la table. `replay` en ouvre une terminée.
table-no-hint = Il y a des indices dans les problèmes, et dans une partie en cours contre l'ordinateur.
table-key-samurai = samouraï de { $colour }
table-key-destination = arrivée possible
table-key-first-square = première case
table-key-last-move = dernier coup
table-key-way = trajet d'un coup
table-key-blocked = bloqué
table-key-chosen = ce samouraï
table-key-banned = interdit

## The club

welcome =
    {"**"}Samurai** est un jeu de plateau à deux où chaque coup dicte la réponse, et où perd celui qui ne peut plus jouer. Ici, on joue coup par coup, sur plusieurs jours.
    Vous le découvrez ? La leçon prend cinq minutes.
welcome-set-up = Modération : utilisez `/samurai-admin panel` dans le salon où vous voulez que l'on joue.
panel-title =
    {"**"}Club de Samurai**
    Un jeu de plateau à deux où chaque coup dicte la réponse. **Jouer** vous trouve un adversaire, et vous jouez quand cela vous convient.
panel-waiting = **En attente d'un adversaire :** { $players }
panel-together = **Partie commune :** { $game }
panel-best = 🏆 Meilleure victoire du serveur : **{ $name }**, niveau { $level }
panel-challenges = **Défis ouverts**
panel-challenge-link = [le voir](<{ $link }>)
panel-more-challenges = Il y en a d'autres dans ce salon.
panel-no-games = Aucune partie n'est en cours.
panel-more-games = Regarder les donne toutes.
panel-retired = Le club de Samurai a un panneau plus récent, dans { $channel }.
panel-closed = Ce panneau de Samurai a été retiré.
panel-ask = Jusqu'ici, seules les personnes qui voient { $channel } peuvent en regarder les parties. S'il devient le salon du club, **ses nouvelles parties pourront être regardées depuis tout le serveur**. Les précédentes restent aussi privées qu'avant. Continuer ?
panel-posted = { $channel } est désormais le salon du club, et reçoit le panneau. **Les parties qui y commencent peuvent être regardées depuis tout le serveur**, même par qui ne voit pas ce salon. Celles des autres salons restent aussi privées qu'avant.
panel-moved = Les parties commencées dans { $channel } ne peuvent plus être regardées que là-bas.
panel-puzzle = **Je publie ici un problème chaque jour**, le prochain le { $date }. Il ne mentionne personne, et s'arrête tant que personne ne le résout. `/samurai-admin feed` le désactive ou en change l'heure.
panel-no-threads = Les parties rempliront ce salon si je ne peux pas donner un fil à chacune. Il me faut pour cela : { $permissions }.
panel-next = Épinglez le panneau pour qu'on le retrouve, et laissez tous les membres voir ce salon : `/samurai play` les y réunit. `/samurai-admin feed` y ajoute les résultats.
panel-needs-channel = Le panneau a besoin d'un salon textuel ordinaire, où chaque partie peut avoir son fil.
panel-wrong-channel = Sur ce serveur, les parties ne commencent que dans { $channel }. Publiez-y le panneau, ou changez cela avec `/samurai-admin channel`.
channel-not-the-clubs = Les parties du club commencent dans { $club } : ce salon doit leur rester ouvert. Déplacez d'abord le panneau, ou retirez-le avec `/samurai-admin show`.
club-how = `/samurai-admin panel` fait d'un salon celui du club.
club-closed = Le panneau est retiré. Les parties ne peuvent plus être regardées que là où elles ont commencé.
feed-needs-club = Les nouvelles commenceront dès que le serveur aura un salon de club.
feed-win = { $game } · { $winner } a battu { $loser }
feed-draw = { $game } · { $red } a fait nulle avec { $black }
week-title = { $games ->
        [one] **La semaine de Samurai** · { $games } partie jouée
       *[other] **La semaine de Samurai** · { $games } parties jouées
    }
week-climb = Plus belle progression : { $player }, **+{ $points }**
week-best = Meilleure partie : { $game }, { $red } contre { $black }, { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
watch-title = **Parties en cours**
watch-none = Aucune partie visible d'ici n'est en cours. Lancez-en une avec `/samurai play`.
watch-here-only = Ce sont vos parties, et celles qui ont commencé dans ce salon.
listed-game = { $game } · { $red } contre { $black }
listed-move = coup { $number }
solve-about = **Résoudre** l'ouvre en privé. Si vous le résolvez ainsi, le prochain message vous nommera.
solve-or-it-stops = Aucun autre problème ne paraîtra tant que personne n'en aura résolu un.
solve-too-late = La liste de ceux qui ont résolu ce problème est close.
solve-done-already = ✅ Vous avez déjà résolu celui-ci : le prochain message vous nommera.
solvers-of-yesterday = **Ont résolu celui d'hier**
solvers-of-a-day = **Ont résolu celui du { $date }**
solvers-by-tries = { $tries ->
        [1] 🥇 Premier essai : { $players }
        [2] 🥈 Deuxième essai : { $players }
        [3] 🥉 Trois ou plus : { $players }
       *[other] 💡 Avec de l'aide : { $players }
    }
solvers-more = Et { $more } de plus.
club-streak = 🔥 Jours de suite où le club a trouvé : **{ $days }**

## Playing together

vote-terms = Tout le monde vote, contre le niveau { $level } · sans classement · { $board }
vote-now = { $player } a le trait. **Tout le monde peut voter.**
how-to-vote = Choisissez un coup ci-dessous, voyez où il mène, puis appuyez sur Voter. Le coup qui a le plus de voix est joué. Suivre vous avertit à chaque tour.
window-unopened = 🗳️ Personne n'a encore voté. Le vote ferme { $window } après la première voix.
window-open = 🗳️ { $voters ->
        [one] **{ $voters }** personne a voté.
       *[other] **{ $voters }** personnes ont voté.
    } Le vote ferme { $countdown }, le { $date }.
window-held = 🗳️ { $voters ->
        [one] **{ $voters }** personne a voté.
       *[other] **{ $voters }** personnes ont voté.
    } Le temps est arrêté, avec { $left } en réserve, jusqu'à ce que je puisse publier le plateau.
window-range = Un vote peut durer de `{ $shortest }` à `{ $longest }`. Essayez `5m` ou `12h`. Rien n'a changé.
confirm-vote = Voter pour **{ $played }** ?
coach-about-votes = Ce vote n'est pas enregistré. `/samurai settings` désactive le coach.
vote-newcomer = Vous débutez ? La leçon prend cinq minutes, et vous pouvez voter sans elle.
vote-counted = ✅ Vous votez pour **{ $played }**.
vote-withdrawn = Votre vote est retiré.
tally-line = `{ $votes }` { $played }
tally-others = `{ $votes }` pour d'autres coups
tally-about = Le premier coup de la liste est joué ; à égalité, le premier proposé l'emporte. Personne ne voit qui a voté quoi.
follow-on = 🔔 Je vous avertirai à chaque tour de la partie du serveur, jusqu'à ce que vous en laissiez passer { $turns } de suite.
follow-off = La partie du serveur ne vous avertit plus.
follow-full = Un message ne peut avertir que { $most } membres, et la liste est pleine. Pour suivre chaque tour, réglez les notifications du fil de la partie sur **Tous les messages**.
together-begun = La partie du serveur a commencé, et aura son fil dans le salon du club.
together-running = Partie du serveur en cours : { $game }.
together-off = ⏸️ La modération a désactivé le jeu en commun.
together-needs-club = Pour jouer ensemble, il faut un salon de club. La modération en crée un avec `/samurai-admin panel`.
together-votes-only = C'est la partie de tout le serveur : on y vote seulement pour des coups. La modération peut l'arrêter.
together-paused = La partie { $game } attend, avec ses votes, que vous réactiviez le jeu. L'option `end` l'arrête.
together-saved = Les réglages sont enregistrés.
together-none = Le serveur n'a aucune partie en cours.
took-part = **Ont participé :** { $players }
took-part-and-more = **Ont participé :** { $players }, et { $more } de plus
together-next = Ensuite : { $opponent }
together-try-a-person = Jouer vous trouve une partie à vous, contre une personne.

## Pairing

waiting = { $player } attend une partie de **Samurai**.
waiting-over = { $player } n'attend plus de partie.
waiting-alerts-off = Je ne vous dirai plus quand quelqu'un attend une partie.
waiting-alerts-on = Je vous mentionnerai dans { $channel } quand quelqu'un attendra une partie, une fois par jour au plus. Après { $most } mentions sans partie, j'arrête.
waiting-alert = { $players } : vous avez demandé à le savoir.
paired = { $games ->
        [1] Votre partie a commencé.
       *[other] { $games } parties ont commencé.
    }
pairing-waiting = Vous attendez un adversaire dans { $channel }, où les autres peuvent le voir et vous rejoindre. Je vous préviendrai quand la partie commencera.
pairing-opponents-only = D'après vos réglages, je ne vous oppose qu'à des personnes déjà affrontées.
pairing-kept = Je vous garde dans { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } de ce genre jusqu'à ce que vous arrêtiez, dépassiez votre temps ou preniez un congé.
pairing-stopped = Je ne vous cherche plus de partie. Celles qui sont en cours continuent.
pairing-on-vacation = Vous êtes en congé. Terminez-le d'abord, avec `/samurai vacation`.
pairing-nobody = Vos réglages n'autorisent personne à vous défier : je ne peux donc pas vous trouver d'adversaire. Changez cela avec `/samurai settings`.

## Sharing

shared = C'est partagé avec le salon.
shared-by = Partagé par { $player }
share-puzzle = { $player } l'a résolu{ $days ->
        [1] .
       *[other] , et en est à { $days } jours de suite.
    } Et vous ?
share-old-puzzle = Seul le problème du jour que vous venez de résoudre peut être partagé.
share-running = Une partie se partage une fois terminée.
share-not-here = Vous ne pouvez pas écrire dans ce salon, donc pas y partager non plus. Essayez depuis un autre salon.
share-too-often = Vous venez de beaucoup partager. Vous pourrez recommencer { $when }.

## Bans

ban-ask = Exclure { $player } de Samurai sur ce serveur ? Cette personne ne pourra ni lancer ni rejoindre de partie, et quittera le classement.
ban-already = { $player } est déjà exclu.
ban-reason = Motif : { $reason }
ban-ask-again = Cette question n'est plus à jour. Réutilisez `/samurai-admin ban`.
ban-done = Le joueur est exclu. `/samurai-admin unban` lève l'exclusion.
ban-annulled = { $wins ->
        [1] Sa victoire classée est invalidée, et les cotes ont été recalculées.
       *[other] Ses { $wins } victoires classées sont invalidées, et les cotes ont été recalculées.
    }
ban-annulling = Je recalcule les cotes sans ses victoires classées ({ $wins }). Dans un moment, elles changeront toutes d'un coup.
ban-games-go-on = { $games ->
        [1] Sa partie en cours continue, sauf si vous utilisez `/samurai-admin end`.
       *[other] Ses { $games } parties en cours continuent, sauf si vous utilisez `/samurai-admin end`.
    }
unban-done = { $player } peut rejouer. Les parties invalidées le restent.
unban-not-banned = { $player } n'est pas exclu.
you-are-banned = La modération vous a exclu de Samurai sur ce serveur.

## A server's own board, and its results

upload-ask = Est-ce bien votre plateau ? Les défis qui n'en précisent pas s'y joueront. Je n'ai pas vérifié qu'il est équitable.
upload-lacks-symbol = ⚠️ Ce plateau n'a aucun { symbol }. Une même lettre désignait-elle deux symboles ? `D` est un dragon, `B` un oiseau, `S` un soleil et `K` un glaive.
upload-or-board = Donnez `board` ou `file`, mais pas les deux.
upload-unreadable = Je ne peux pas utiliser ce fichier. { $why }
upload-unreachable = Je n'ai pas pu récupérer ce fichier auprès de Discord. Veuillez le renvoyer.
file-too-large = Il dépasse { $most } Ko, alors qu'un plateau ne fait que 11 lignes de 11 cases.
file-not-text = Ce n'est pas du texte brut en UTF-8. Enregistrez-le en UTF-8, ou en « CSV UTF-8 » dans un tableur.
file-no-board = Je n'y ai trouvé aucun plateau. Il faut du texte brut, avec 11 lignes de 11 cases notées `D`, `B`, `S`, `K`, `.`, `#` et `@`.
file-columns = Il a { $found ->
        [one] { $found } colonne
       *[other] { $found } colonnes
    }. Un plateau en a 11.
file-unknown-square = Ligne { $line }, case { $column } : « { $found } » n'est ni `D` (dragon), `B` (oiseau), `S` (soleil), `K` (glaive), `.` (blanc), `#` (SHIRO) ni `@` (ANZEN), ni le nom de l'un d'eux.
file-rank-length = La ligne { $line } a { $found ->
        [one] { $found } case
       *[other] { $found } cases
    }. Une rangée en a 11, avec `.` pour un blanc.
file-extra-rank = La ligne { $line } est une 12e rangée. Un plateau en a 11.
file-several-boards = Il contient { $found } plateaux. Enregistrez celui que vous voulez dans un fichier à part.
file-missing-ranks = Il a { $found ->
        [one] { $found } rangée
       *[other] { $found } rangées
    }. Un plateau en a 11.
file-title-or-rank = Il a { $found ->
        [one] { $found } rangée
       *[other] { $found } rangées
    }, et un plateau en a 11. J'ai pris la ligne { $line } pour un titre.
file-text-below = La ligne { $line } n'est ni une rangée ni des coordonnées. Un titre ou une note ne peut aller qu'au-dessus du plateau.
file-coordinates = Ligne { $line } : ces coordonnées laissent un doute sur le sens du plateau. Les rangées vont de 11, en haut, à 1, et les colonnes de a à k. Mettez-les ainsi, ou retirez-les.
file-missing-anzen = Ligne { $line } : f6 doit être ANZEN (`@`).
file-stray-anzen = Ligne { $line } : { $square } est ANZEN (`@`), qui ne va qu'en f6.
file-stray-shiro = Ligne { $line } : { $square } est un SHIRO (`#`), qui ne va que sur les rangées 1 et 11.
file-shiro-count = Ligne { $line } : la rangée { $rank } a { $found } SHIRO (`#`), et il en faut 4.
file-symbol-count = Le plateau a { $found ->
        [one] { $found } symbole
       *[other] { $found } symboles
    } et { $blanks ->
        [one] { $blanks } blanc
       *[other] { $blanks } blancs
    }, et il en faut 64 et 48. Symboles par rangée, de 11 à 1 : { $ranks }.
results-done = { $games ->
        [one] Voici le résultat de ce serveur ({ $games }).
       *[other] Voici les { $games } résultats de ce serveur.
    } Les parties invalidées et celles jouées contre moi n'y sont pas.
results-alt = Les résultats de ce serveur.
spreadsheet-about = Ouvrez le fichier `.xlsx` dans un tableur. Le CSV est pour les programmes.

## Les ligues

league-name = Ligue de Samurai
season-title = { $name }, saison { $number }
division = Division { $number }
competition-league = Ligue, division { $division }
competition-dropped = Désormais hors compétition
league-none = Ce serveur n'a pas encore de ligue. La modération en ouvre une avec `/samurai-admin league open`. En attendant, il y a `/samurai ladder`.
sign-up-title = **{ $season }** · les inscriptions sont ouvertes
sign-up-about = Vous affrontez toute une petite division, toutes les parties à la fois et chacune sur un plateau inédit. Les meilleurs montent, et la première division décerne le titre.
sign-up-starts = Début **{ $countdown }**, { $date }.
sign-up-waits = Début une semaine après que { $fewest } personnes se sont inscrites.
sign-up-entered = Vous êtes sur la liste : **{ $season }**. Retirez-vous si vous n'aurez pas le temps.
sign-up-entrants = { $count ->
        [0] Personne ne s'est encore inscrit.
       *[other] **Inscrits ({ $count }) :** { $players }
    }
sign-up-and-more = { $players } et { $more } de plus
sign-up-carried-over = Ceux qui ont joué la saison précédente jusqu'au bout sont inscrits, et libres de se retirer. Les nouveaux commencent en bas.
sign-up-closed = **{ $season }** · les inscriptions sont closes.
sign-up-extended = **{ $season }** demande { $fewest } joueurs : les inscriptions sont prolongées. Début **{ $countdown }**, ou annulation.
league-called-off = **{ $season }** n'aura pas lieu : moins de { $fewest } personnes se sont inscrites.
league-cancelled = **{ $season }** : annulation par la modération.
league-cancelled-aborted = **{ $season }** : annulation par la modération, sans titre décerné. Les parties en cours sont annulées.
league-cancelled-played-on = **{ $season }** : annulation par la modération, sans titre. Les parties continuent : **elles sont classées, et vos pendules tournent**.
league-game-goes-on = La saison est annulée, et la partie { $game } continue. Elle reste classée, et sa pendule tourne toujours.
league-moved = **{ $season }** se trouve désormais dans { $channel }.
league-joined = Votre inscription est enregistrée : **{ $season }**. { $start } Je vous préviendrai.
league-absence = Si votre temps s'épuise dans { $games } parties, vous êtes retiré de la saison. `/samurai vacation` arrête vos pendules pendant une absence.
league-blocks = Les personnes qui se sont bloquées vont dans des divisions différentes si c'est possible. Sinon, elles se rencontreront.
league-you-are-entered = Votre inscription est enregistrée.
league-join-there = Les parties se jouent dans le salon de la ligue ; inscrivez-vous là-bas : { $link }
league-too-late = Les inscriptions à cette saison sont closes. `/samurai league` montre où en est la ligue.
league-full = La ligue est complète : elle compte { $most } joueurs.
league-not-entered = Vous ne participez pas à cette saison.
league-leave-ask = Quitter **{ $season }** ? C'est définitif.
league-left = Vous avez quitté **{ $season }**.
withdrawal-struck = Moins de la moitié des parties sont finies : toutes sont donc rayées du tableau.
withdrawal-forfeiting = Les parties finies restent au tableau, et les autres sont perdues par forfait.
withdrawal-games-go-on = Les parties en cours peuvent continuer, et restent classées.
league-withdrawn-absent = { $player }, votre temps s'est épuisé dans { $games } parties : vous ne participez plus à cette saison de la ligue. La suivante vous reste ouverte.
league-withdrawn-removed = { $player }, la modération vous a retiré de cette saison de la ligue.
league-game-dropped = Quelqu'un s'est retiré : la ligue n'attend plus la partie { $game }. Elle peut continuer, et reste classée.
league-reinstated = { $player }, la modération a annulé une de vos défaites au temps : vous retrouvez votre place dans la saison. `/samurai league` montre vos parties.
league-game-restored = Quelqu'un retrouve sa place dans la saison : la partie { $game } compte de nouveau pour la ligue.
next-season-open = Vous pouvez déjà vous inscrire à la prochaine saison. Elle devrait commencer vers le { $date }.
next-season-entered = Votre inscription à la prochaine saison est enregistrée. Elle devrait commencer vers le { $date } ; je vous préviendrai une semaine avant.
next-season-left = Vous n'êtes pas sur la liste de la prochaine saison.
next-season-none = Aucune saison ne doit suivre celle-là.
next-season-carried-over = Vous participez à cette saison. Jouez-la jusqu'au bout, et vous serez sur la liste de la suivante.
league-start = **{ $season }** commence ! Chaque partie aura son fil ici. Bonne chance.
league-overtime = ⌛ **{ $season }** dure depuis { $weeks } semaines. Les coups ne rapportent plus de temps : votre pendule doit suffire.
league-your-games = **Vos parties**
league-end = **{ $season }** : c'est fini.
league-champions = { $count ->
        [0] Le titre n'est pas décerné.
        [one] 🏆 Le titre revient à { $players } !
       *[other] 🏆 Le titre est partagé entre { $players } !
    }
league-promotions = Montées, dans cette division ou plus haut. Les descentes dépendent du nombre de joueurs.
league-corrected = **{ $season }** : la modération a corrigé un résultat, ce qui change le titre.

## Les grilles

crosstable-progress = parties jouées : { $played } sur { $games }
crosstable-final = classement final
crosstable-cancelled = annulée
crosstable-points = Pts
crosstable-tie-break = SB
crosstable-withdrawn = forfait
crosstable-struck = Retirés, et rayés du tableau : { $players }
crosstable-order = Résultats dans l'ordre des joueurs : 1 gain, ½ nulle, 0 perte. SB départage : les points des adversaires battus, la moitié pour une nulle.
crosstable-key = · en cours   + – forfait   × sans résultat

## Organiser une ligue

league-opened = Les inscriptions à **{ $season }** sont ouvertes ici. La saison commencera d'elle-même dans { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
league-repeats = Chaque saison est suivie d'une autre, { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } après sa fin.
league-once = Il n'y aura que cette saison.
league-role-passes = Le rôle passera à chaque champion.
league-short-clock = ⚠️ Toutes les parties se jouent à la fois, et aucun congé n'arrête une pendule de moins de { $shortest }.
league-next = `/samurai-admin league start` la lance maintenant, et `/samurai-admin league cancel` l'arrête.
league-exists = Ce serveur a déjà une ligue : **{ $season }**, dans { $channel }. Il n'en a qu'une à la fois : `/samurai-admin league set` la modifie, et `/samurai-admin league cancel` l'arrête.
league-needs-channel = Une ligue demande un salon textuel ordinaire, où chaque partie peut avoir son fil.
league-wrong-channel = Sur ce serveur, les parties ne commencent que dans { $channel }. Ouvrez la ligue là-bas.
league-needs-threads = Chaque partie de ligue a son fil. Il me faut pour cela ces permissions ici : **{ $permissions }**.
league-needs-clock = Une ligue demande une pendule, sinon ses saisons ne finiraient jamais.
league-long-name = Le nom d'une ligue peut avoir { $most } caractères.
league-unfit-channel = Je ne peux pas tenir une ligue dans { $channel }. Il faut un salon textuel ordinaire, où j'ai ces permissions : **{ $permissions }**.
league-is-starting = Les parties de la saison sont en train de commencer. Réessayez dans un instant.
league-clock = Cadence : { $clock }.
league-next-clock = Cadence dès la prochaine saison : { $clock }.
league-set-how = Les options de `/samurai-admin league set` changent cela. Les inscriptions et les divisions restent.
role-moderates = Ce rôle porte des droits de modération, que personne ne doit obtenir en gagnant des parties. Choisissez-en un qui n'en a pas.
role-automatic = Discord attribue lui-même ce rôle, je ne peux donc pas le faire. Créez un rôle ordinaire pour le titre.
role-needs-permission = Pour donner un rôle, il me faut **{ $permission }**, que mon invitation ne demande pas. Dans Paramètres du serveur > Rôles, activez-la pour mon rôle et placez-le au-dessus de celui du titre. Ou omettez `role`.
role-above-me = Je ne peux donner qu'un rôle placé sous le mien. Dans Paramètres du serveur > Rôles, faites glisser le mien au-dessus.
league-none-running = Aucune ligue n'est en cours ici. `/samurai-admin league open` en ouvre une.
league-season-over = Cette saison est finie : rien n'a été fait.
league-already-started = **{ $season }** a déjà commencé.
league-too-few = Une saison demande { $fewest } joueurs, et celle-ci en a { $entrants } pour l'instant.
league-started = **{ $season }** a commencé, avec { $entrants } joueurs en { $divisions ->
        [one] { $divisions } division
       *[other] { $divisions } divisions
    }. Les fils s'ouvrent aussi vite que Discord le permet, et aucune pendule ne tourne avant la publication de son plateau.
league-shut-out = { $players ->
        [one] { $players } personne a été retirée de la liste : elle a quitté le serveur ou ne voit pas le salon de la ligue.
       *[other] { $players } personnes ont été retirées de la liste : elles ont quitté le serveur ou ne voient pas le salon de la ligue.
    }
league-cancel-ask = Annuler **{ $season }** ? Le titre ne sera pas décerné, et aucune saison ne suivra.
league-cancel-aborts = Les parties en cours seront annulées, sauf si vous les laissez finir. Elles restent alors classées, et leurs pendules tournent.
league-cancel-done = Vous avez annulé **{ $season }**.
league-last-season = **{ $season }** ira à son terme, et aucune saison ne suivra.
league-remove-ask = **{ $season }** : retirer { $player } ? C'est définitif.
league-remove-nobody = Cette personne ne participe pas à la saison.
league-remove-done = { $player } ne participe plus à la saison. Pour empêcher une nouvelle inscription, utilisez `/samurai-admin ban`.
league-nothing-to-export = Aucune saison n'a encore commencé sur ce serveur.
league-no-such-season = Aucune saison { $number } n'a commencé sur ce serveur.
league-which-season = De quelle saison parlez-vous ?
league-exported = **{ $season }** : voici le classement, et les parties ({ $games }) notées l'une après l'autre.
league-standings-alt = Le classement de la saison.
league-records-alt = La notation des parties de la saison.

## L'échelle

ladder-title = **Échelle** · { $players ->
        [0] personne n'y est encore
        [one] 1 joueur
       *[other] { $players } joueurs
    }
ladder-about = Inscrivez-vous en bas, défiez quelqu'un de mieux placé, et gagnez pour prendre sa place. Un défi ne se refuse pas : sa partie classée commence aussitôt, avec { $clock }.
ladder-absence = Une perte au temps, ou { $days } jours sans partie, en fait sortir.
ladder-how = La partie commence dès que vous choisissez. Gagnez-la, et vous passez juste au-dessus. ⚔️ joue · 🌴 en congé
ladder-nobody = Personne à votre portée ne peut être défié pour l'instant.
ladder-at-the-top = Vous êtes au sommet. Les suivants peuvent vous défier.
ladder-not-on = Vous n'êtes pas sur l'échelle.
ladder-enough-challenges = Vous avez { $most } défis en cours, ce qui est la limite.
ladder-out-of-reach = Cette personne n'est pas à votre portée sur l'échelle. `/samurai ladder` montre qui l'est.
ladder-already-playing = Vous affrontez déjà { $player } sur l'échelle.
ladder-too-soon = Vous venez d'affronter { $player } sur l'échelle. Vous pourrez recommencer { $when }, { $date }.
ladder-you-challenge = vous défiez
ladder-you-defend = vous défendez
ladder-full = L'échelle est complète : elle compte { $most } joueurs.
ladder-join-there = Les parties de l'échelle se jouent dans { $channel } : utilisez `/samurai ladder` là-bas pour vous inscrire.
ladder-needs-channel = L'échelle demande un salon textuel ordinaire, où chaque partie peut avoir son fil. Utilisez `/samurai ladder` dans un tel salon.
ladder-joined = Vous voici sur l'échelle.
ladder-leave-ask = Quitter l'échelle ? Vous perdez la place { $place }, et recommenceriez en bas. Les parties en cours continuent, et restent classées.
ladder-left = Vous avez quitté l'échelle.
ladder-challenged = La partie { $game }, contre { $player }, a commencé. Elle aura son fil dans { $channel }.
ladder-climbed = 🪜 { $player } monte à la **place { $place }** de l'échelle.
ladder-climb-undone = 🪜 { $player } retourne à la **place { $place }** de l'échelle.
ladder-game-dropped = Quelqu'un a quitté l'échelle : aucune place n'est plus en jeu dans la partie { $game }. Elle peut continuer, et reste classée.
ladder-off-timeout = { $player }, votre temps s'est épuisé dans une partie de l'échelle : vous n'y figurez plus. `/samurai ladder` permet de vous réinscrire.
ladder-off-idle = { $player }, vous n'avez pas joué sur l'échelle depuis { $days } jours : vous n'y figurez plus. `/samurai ladder` permet de vous réinscrire.
