#include "compiler/language/messages.h"

const MessageWords message_words[MESSAGE_COUNT] = {
    [MESSAGE_START] = {"start", {"Press a key", "Appuyez sur une touche"}},
    [MESSAGE_YOU] = {"you", {"YOU", "VOUS"}},
    [MESSAGE_ME] = {"me", {"ME", "MOI"}},
    [MESSAGE_CHOOSE] = {"choose", {"Arrows, then SPACE", "Flèches, puis ESPACE"}},
    [MESSAGE_TYPE_NUMBER] = {"type-number", {"Type a number", "Tapez un chiffre"}},
    [MESSAGE_PLAYERS] = {"players", {"Players", "Joueurs"}},
    [MESSAGE_ONE_PLAYER] = {"one-player", {"You and me", "Vous et moi"}},
    [MESSAGE_TWO_PLAYERS] = {"two-players", {"Two people", "A deux"}},
    [MESSAGE_GO_FIRST] = {"go-first", {"You go first?", "Vous débutez ?"}},
    [MESSAGE_YES] = {"yes", {"Yes", "Oui"}},
    [MESSAGE_NO] = {"no", {"No", "Non"}},
    [MESSAGE_OPPONENT] = {"opponent", {"Opponent", "Adversaire"}},
    [MESSAGE_LEVEL] = {"level", {"Level", "Niveau"}},
    [MESSAGE_BEGINNER] = {"beginner", {"Beginner", "Débutant"}},
    [MESSAGE_AVERAGE] = {"average", {"Average", "Moyen"}},
    [MESSAGE_GOOD] = {"good", {"Expert", "Expert"}},
    [MESSAGE_SETUP] = {"setup", {"Set-up", "Disposition"}},
    [MESSAGE_MENU] = {"menu", {"ENTER: menu", "ENTER : menu"}},
    [MESSAGE_YOUR_MOVE] = {"your-move", {"Your move", "A vous de jouer"}},
    [MESSAGE_SIDE_TO_MOVE] = {"side-to-move", {"<side> to play", "<side> joue"}},
    [MESSAGE_THINKING] = {"thinking", {"I am thinking...", "Je réfléchis..."}},
    [MESSAGE_PASS] = {"pass", {"<side>: no move", "<side> : aucun coup"}},
    [MESSAGE_YOU_WIN] = {"you-win", {"You win!", "Vous gagnez !"}},
    [MESSAGE_I_WIN] = {"i-win", {"I win!", "Je gagne !"}},
    [MESSAGE_SIDE_WINS] = {"side-wins", {"<side> wins!", "<side> gagne !"}},
    [MESSAGE_DRAW] = {"draw", {"A draw", "Partie nulle"}},
    [MESSAGE_WINS] = {"wins", {"Won", "Gains"}},
    [MESSAGE_LOSSES] = {"losses", {"Lost", "Pertes"}},
    [MESSAGE_PLAY_AGAIN] = {"play-again", {"Play again", "Rejouez"}},
    [MESSAGE_SHOOT] = {"shoot", {"Now shoot", "Maintenant, tirez"}},
    [MESSAGE_PLACE] = {"place", {"Now place a piece", "Posez une pièce"}},
    [MESSAGE_REMOVE] = {"remove", {"Now remove a square", "Retirez une case"}},
    [MESSAGE_TAKE] = {"take", {"Now take a piece", "Prenez une pièce"}},
    [MESSAGE_PROMOTE] = {"promote",
                         {"Promotion: left, right, then SPACE",
                          "Promotion : gauche, droite, ESPACE"}},
    [MESSAGE_OTHER_HALF] = {"other-half", {"Now its other square", "Et son autre case ?"}},
    [MESSAGE_LEAVE] = {"leave", {"To leave, go over the edge", "Pour sortir, franchissez le bord"}},
    [MESSAGE_TAKE_MORE] = {"take-more",
                           {"SPACE: one more. An arrow: done",
                            "ESPACE : encore. Une flèche : fini"}},
    [MESSAGE_RESTART] = {"restart", {"ENTER: restart", "ENTER : début"}},
    [MESSAGE_MOVES] = {"moves", {"Moves", "Coups"}},
    [MESSAGE_HINT] = {"hint", {"TAB: hint", "TAB : indice"}},
    [MESSAGE_HINTED] = {"hinted", {"SPACE plays this move", "ESPACE joue ce coup"}},
    [MESSAGE_NO_HINT] = {"no-hint", {"I see no way from here", "Je ne vois pas de solution"}},
    [MESSAGE_SOLVED] = {"solved", {"Solved. Well done!", "Réussi, bravo !"}},
    [MESSAGE_FAILED] = {"failed", {"Not this time!", "Raté pour cette fois !"}},
    [MESSAGE_HELP] = {"help", {"?: help", "? : aide"}},
    [MESSAGE_YOU_PLAY] = {"you-play", {"You play <side>", "Vous jouez <side>"}},
    [MESSAGE_IF_FIRST] = {"if-first", {"if you go first", "si vous débutez"}},
    [MESSAGE_CALL_HAND] = {"call-hand", {"SPACE calls the hand", "ESPACE : la main"}},
    [MESSAGE_CONFIRM] = {"confirm", {"then SPACE", "puis ESPACE"}},
    [MESSAGE_UNFINISHED] = {"unfinished", {"Game", "Partie"}},
    [MESSAGE_RESUME] = {"resume", {"Resume", "Reprendre"}},
    [MESSAGE_NEW_GAME] = {"new-game", {"New game", "Nouvelle"}},
    [MESSAGE_REFUSED] = {"refused", {"You cannot play there", "Ce coup est interdit"}},
    [MESSAGE_NOTHING_THERE] = {"nothing-there", {"There is nothing there", "Il n'y a rien ici"}},
    [MESSAGE_NOT_YOURS] = {"not-yours", {"Not your piece", "Ce n'est pas votre pièce"}},
    [MESSAGE_SQUARE_TAKEN] = {"square-taken", {"That place is taken", "Cette place est prise"}},
    [MESSAGE_COLUMN_FULL] = {"column-full", {"That column is full", "Cette colonne est pleine"}},
    [MESSAGE_CANNOT_MOVE] = {"cannot-move",
                             {"That piece cannot move", "Cette pièce ne peut pas bouger"}},
    [MESSAGE_CANNOT_GO] = {"cannot-go", {"It cannot go there", "Elle ne peut pas y aller"}},
    [MESSAGE_MUST_TAKE] = {"must-take", {"You must take", "Vous devez prendre"}},
    [MESSAGE_MUST_TAKE_MOST] = {"must-take-most",
                                {"You must take the most pieces",
                                 "Vous devez prendre le plus possible"}},
    [MESSAGE_MUST_TURN] = {"must-turn",
                           {"You must turn a piece", "Vous devez retourner une pièce"}},
    [MESSAGE_PLACE_FIRST] = {"place-first",
                             {"Place your pieces first", "Posez d'abord vos pièces"}},
    [MESSAGE_IN_CHECK] = {"in-check", {"You would be in check", "Vous seriez en échec"}},
    [MESSAGE_STOCK] = {"stock", {"In hand", "En main"}},
    [MESSAGE_TAKEN] = {"taken", {"Taken", "Prises"}},
    [MESSAGE_LEFT] = {"left", {"Left", "Reste"}},
    [MESSAGE_TRAY] = {"tray", {"Lost by", "Pertes:"}},
};

const char *message_in_plural(Message message, Language language)
{
    static const char *const plurals[MESSAGE_COUNT][LANGUAGE_COUNT] = {
        [MESSAGE_SIDE_TO_MOVE] = {NULL, "<side> jouent"},
        [MESSAGE_SIDE_WINS] = {"<side> win!", "<side> gagnent !"}};
    const char *plural = plurals[message][language];
    return plural ? plural : message_words[message].text[language];
}

Message prompt_of_act(Act act)
{
    static const Message prompts[] = {
        [ACT_MOVE] = MESSAGE_PLAY_AGAIN, [ACT_PROMOTE] = MESSAGE_PROMOTE,
        [ACT_SHOOT] = MESSAGE_SHOOT,     [ACT_PLACE] = MESSAGE_PLACE,
        [ACT_REMOVE] = MESSAGE_REMOVE,   [ACT_TAKE] = MESSAGE_TAKE};
    return prompts[act];
}
