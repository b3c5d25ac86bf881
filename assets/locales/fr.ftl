# Messages are in Discord's markdown, except labels, captions and alt text.
# The spaces before : ; ! ? and inside « » are no-break spaces.

## Commands. Discord allows a description 100 characters.

command-samurai = Jouer au jeu de plateau Samurai, un coup à la fois
command-challenge = Défier quelqu'un, ou lancer un défi ouvert
command-move = Jouer votre coup
command-board = Voir une partie, en image ou en texte
command-games = Lister vos parties, celles qui vous attendent en premier
command-resign = Abandonner une partie (après confirmation)
command-leaderboard = Voir les victoires, défaites et nulles de ce serveur
command-rules = Lire les règles du jeu
command-help = Lister les commandes
option-opponent = Votre adversaire. Sans cette option, tout le monde peut accepter
option-colour = Votre couleur. Rouge commence ; au hasard par défaut
option-colour-red = rouge
option-colour-black = noir
option-colour-random = au hasard
option-announcement = Par exemple « 2 dragon » ou « c1-c3 »
option-game = La partie, si ce n'est pas celle de ce fil
option-text = Décrire le plateau en mots, pour les lecteurs d'écran

## Buttons and menus

button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-move = Jouer
button-rematch = Revanche
button-confirm = Confirmer
button-back = Retour
button-cancel = Annuler
button-resign = Abandonner
button-text = En texte
button-picture = En image
button-previous = Précédent
button-next = Suivant
pick-move = Choisissez un coup
pick-samurai = Choisissez un samouraï
pick-destination = Choisissez sa destination
pick-to-play = Choisissez le coup à jouer
pick-game = Choisissez une partie
pick-board = Ouvrir un plateau
page = Page { $page } sur { $pages }

## The game's words

red = Rouge
black = Noir
both = les deux
neither = personne
dragon = dragon
bird = oiseau
sun = soleil
sword = glaive
blank = blanc
shiro = SHIRO
anzen = ANZEN
reach-across = { $least } à { $most } cases, en commençant par un { $symbol }
reach-anywhere = { $least } à { $most } cases, dans n'importe quelle direction
order = Parcourez { $reach }.

## Challenges

challenge-named = { $opponent }, { $challenger } vous défie au **Samurai**.
challenge-anyone = { $challenger } cherche une partie de **Samurai**. Tout le monde peut accepter.
challenge-rematch = { $opponent }, { $challenger } vous propose une **revanche**.
challenge-by-lot = Les couleurs seront tirées au sort.
challenge-as-red = { $challenger } joue Rouge et commence.
challenge-as-black = { $challenger } joue Noir : c'est vous qui commencez.
challenge-declined = { $opponent } a refusé le défi de { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
challenge-self = Vous ne pouvez pas vous défier vous-même. Nommez quelqu'un d'autre, ou omettez `opponent` pour un défi ouvert.
challenge-bot = Un bot ne peut pas accepter de défi. Nommez une personne, ou omettez `opponent` pour un défi ouvert.
challenge-outsider = Cette personne n'est pas sur ce serveur et ne verrait pas votre défi.
challenge-own = C'est votre propre défi. Appuyez sur Retirer pour l'annuler.
challenge-not-yours = Ce défi s'adresse à { $opponent }. Lancez le vôtre avec `/samurai challenge`.
challenge-taken = Ce défi a déjà été accepté.
challenge-closed = Ce défi n'est plus ouvert.
withdraw-not-yours = Il n'y a que { $challenger } qui puisse retirer ce défi.
rematch-waiting = Vous avez déjà proposé une revanche.
rematch-started = Cette revanche a déjà commencé.
rematch-agreed = Votre adversaire aussi veut une revanche : elle commence.
missing-permissions = Je ne peux pas mener de partie dans ce salon sans ces permissions : **{ $permissions }**. Demandez à la modération, ou essayez un autre salon.
no-thread = La partie se jouera dans ce salon. Pour lui ouvrir un fil, il me faut : { $permissions }.
permission-view = Voir le salon
permission-send = Envoyer des messages
permission-attach = Joindre des fichiers
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils

## A game's posts

game-name = Partie { $game }
game-title = **Partie { $game }** · { $red } contre { $black }
thread-name = Samurai { $game } · { $red } contre { $black }
played = { $player } a joué **{ $played }**.
your-turn = { $player }, à vous. **{ $order }**
rights = Partie { $game }, coup { $number } · Droit à ANZEN : { $anzen } · Sous protection : { $protected }
free-opening = Le premier coup est libre.
free-anzen = S'arrêter sur ANZEN donne à { $colour } un coup supplémentaire, libre, avec n'importe quel samouraï.
free-protected = { $colour } n'aurait pas pu répondre, mais est sous protection et reçoit donc un coup libre.
how-to-move = Appuyez sur Jouer, ou tapez `/samurai move`. Les points montrent où vous pouvez aller. Vous débutez ? Essayez `/samurai rules`.
result-iki-zumari = **IKI ZUMARI !** { $winner } gagne : { $loser } devait parcourir { $reach }, et ne le peut pas.
result-resignation = { $winner } **gagne** : { $loser } a abandonné.
result-repetition = **Partie nulle** : la même position s'est présentée trois fois.
result-move-cap = **Partie nulle** : 300 coups ont été joués.

## Pictures, and the board as text

caption-iki-zumari = IKI ZUMARI : { $colour } gagne
caption-resignation = { $colour } gagne par abandon
caption-draw = Partie nulle
alt-board = Plateau de Samurai.
alt-last-move = Dernier coup : { $played }.
alt-to-move = { $colour } doit parcourir { $reach }.
alt-options = Des flèches marquent { $moves }.
text-samurai = { $colour } a ses samouraïs en { $squares }.
text-symbol = Les cases { $symbol } sont { $squares }.
text-rest = ANZEN est en f6. Les autres cases comptent comme blanches. Les colonnes vont de a à k, et les rangées de 1, côté Rouge, à 11.

## Making a move

samurai-entry = { $square } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
where-to = Où va le samouraï de **{ $square }** ?
confirm-move = Jouer **{ $played }** ?
several-fit = { $moves } coups correspondent. Lequel jouez-vous ?
you-played = Vous avez joué **{ $played }**.
you-played-in = Vous avez joué **{ $played }** ({ $game }).
you-move-again = Jouez maintenant votre coup supplémentaire.
you-win = Vous gagnez !
cancelled = Fermé.

## Refused moves

unreadable-empty = Je ne vois pas de coup là-dedans.
unreadable-word = « { $word } » n'est ni un nombre de cases, ni un symbole, ni une case.
unreadable-square = La case { $square } n'existe pas : elles vont de a1 à k11.
unreadable-several = Cela décrit plus d'un coup.
unreadable-hint = Écrivez un coup comme `2 dragon` ou `c1-c3`.
illegal-game-over = La partie est terminée.
illegal-no-samurai = Vous n'avez pas de samouraï en { $square }. Les vôtres sont en { $yours }.
illegal-not-straight = { $mv } ne suit ni une rangée, ni une colonne, ni une diagonale.
illegal-blocked = { $mv } sauterait le samouraï de { $square }.
illegal-occupied = La case { $square } est occupée, et un samouraï ne capture jamais.
illegal-count = { $mv } fait { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }.
illegal-announced-count = Une longueur de { $count } n'est pas permise.
illegal-first-square = { $mv } commence par { $square } ({ $found }). Après { $last }, la première case traversée doit être un { $symbol }.
illegal-anzen = Vous avez déjà utilisé ANZEN : on ne s'y arrête qu'une fois.
illegal-banned = { $mv } laisserait { $colour } sans coup, or { $colour } est sous protection tant que trois de ses samouraïs n'ont jamais bougé.
contradiction = { $mv } s'annonce { $announcement }, et ce n'est pas ce que vous avez écrit. Ne donnez que l'un des deux.
no-such-move = Aucun coup permis ne correspond.
allowed-counts = Après { $last }, vous devez en parcourir { $least } à { $most }.
allowed-free = Un coup libre fait { $least } à { $most } cases.
allowed-squares = De { $from }, on peut aller en { $squares }.
allowed-announcements = Vous pouvez jouer : { $announcements }.

## Other mistakes

not-a-player = Cette partie oppose { $red } et { $black }. Lancez la vôtre avec `/samurai challenge`.
not-your-turn = Ce n'est pas votre tour : c'est à { $player } de jouer.
no-turn-anywhere = Ce n'est votre tour dans aucune de vos parties. `/samurai games` les liste.
game-over = La partie { $game } est terminée. Lancez-en une autre avec `/samurai challenge`.
old-button = Cela concernait une position antérieure : rien n'a été joué.
no-games = Vous n'avez aucune partie en cours ici. Lancez-en une avec `/samurai challenge`.
no-such-game = Je ne trouve pas cette partie ici. Choisissez parmi les suggestions, ou voyez `/samurai games`.
which-game = De quelle partie s'agit-il ?
needs-server = Cela ne fonctionne que sur un serveur.
unknown-request = Je ne reconnais pas cela ici. `/samurai help` liste ce que je sais faire.
fault = Un problème est survenu de mon côté, et rien n'a changé. Réessayez dans un instant.

## Resigning

resign-ask = Abandonner la partie { $game } ? { $opponent } gagnera.
resign-stale = Un coup a été joué depuis votre demande : vous n'avez pas abandonné. Refaites `/samurai resign` si vous le voulez toujours.
resign-done = Vous avez abandonné la partie { $game }.

## Lists

label-mine = #{ $game } contre { $opponent } · { $state }
label-watched = #{ $game } · { $red } contre { $black }
state-your-turn = à vous
state-their-turn = à l'adversaire
state-finished = terminée
games-title = **Vos parties** · { $games } en cours, dont { $waiting } où c'est à vous
games-line = { $game } contre { $opponent } · coup { $number } · { $state }
leaderboard-title = **Classement**
leaderboard-empty = Aucune partie n'est encore terminée sur ce serveur. Lancez-en une avec `/samurai challenge`.
leaderboard-line = **{ $rank }.** { $player } · { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }

## Help

help-title = **Samurai** est un jeu de plateau à deux où chaque coup dicte la réponse.
help-moves = Pour jouer, appuyez sur **Jouer** sous le plateau, ou tapez un coup : `c1-c3`, ou sa longueur et sa case d'arrivée, `2 dragon`. Si plusieurs coups correspondent, vous choisissez ; ou précisez une case ou une direction, comme `c1 2 dragon` ou `2 oiseau vertical`.
rules =
    {"**"}Laissez votre adversaire sans coup et vous gagnez : IKI ZUMARI.**
    Chaque camp a quatre samouraïs. Ils vont en ligne droite, diagonales comprises, sans jamais sauter ni capturer. Rouge ouvre par un coup libre : 1 à 7 cases dans n'importe quelle direction.

    {"**"}Chaque coup dicte la réponse.** On l'annonce par sa longueur et sa case d'arrivée, par exemple « 2 dragon ». L'adversaire doit alors :
    1. parcourir autant de cases, ou une de plus, ou une de moins ;
    2. commencer par ce symbole : la **première** case traversée doit être un dragon. Après une case blanche ou un SHIRO (case de départ), toute direction convient.

    Sur l'image, Rouge a joué 2 dragon. Seuls deux samouraïs noirs touchent un dragon, et les points sont leurs neuf coups.

    {"**"}ANZEN** est le centre. Une fois par partie, vous pouvez vous y arrêter, puis jouer un coup supplémentaire, libre, avec n'importe quel samouraï.

    {"**"}Protection.** Tant que trois de vos samouraïs n'ont jamais bougé, l'adversaire n'a pas le droit de vous laisser sans coup.

    {"**"}Règles maison** pour le jeu en ligne : si tous les coups bloquent un camp protégé, tous sont permis et la réponse est libre. À la troisième apparition d'une position, ou après 300 coups, la partie est nulle.
    -# Nos lectures de la notice : le coup supplémentaire est obligatoire, et rentrer sur un SHIRO ne rend pas la protection. Le plateau standard est une reconstitution.

## The terminal

table-welcome = Samurai, à deux sur un clavier. Tapez un coup comme `2 dragon` ou `c1-c3`, ou `help`, ou `quit`.
table-player = Joueur { $number }
table-picture = L'image est dans { $path }.
table-picture-failed = Impossible d'écrire l'image dans { $path } : { $reason }
table-other-board = Cette partie garde son plateau d'origine. Tapez `challenge` pour une nouvelle partie sur le vôtre.
table-bad-option = `{ $command }` n'accepte pas cela. Ses options : { $options }
table-no-options = `{ $command }` n'a pas d'options.
table-no-such-choice = Aucun choix ne porte ce numéro.
