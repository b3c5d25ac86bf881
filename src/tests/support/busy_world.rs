//! A world with something in every table, and posts still to be sent.

use super::script::Script;

/// The databases in `tests/fixtures` were made by this conversation, so only add to its end. Where
/// older ones had a game against the computer in public, ids are skipped to keep in step.
pub fn busy_world() -> Script {
    let mut script = Script::new();
    let actions = "\
        ann: /challenge bob red; bob: [Accept]; ann: /move a1-f6; ann: /move c1-g5; bob: /move k11-k7; \
        bob: [Rematch]; ann: [Accept]; bob: /move c1-c3; ann: /draw; \
        cat: /challenge dan red board:25 clock:2d; dan: [Accept]; ! wait 40h; dan: /vacation; \
        cat: /challenge samurai black level:2 board:standard; \
        ! a challenge, a thread and 1 messages are skipped; cat: /challenge bob; bob: /challenge ann; mod: /clock 5d; \
        ann: /settings reminders:dm forced:true block:eve; ann: /puzzle easy; ann: /learn; fay: /learn; fay: /puzzle; \
        #game-1 is down; bob: /moretime game:2; ann: /move a11-a9 game:2; \
        bob: /explore c3-b4 c11-c9 i1-h1 game:2; bob: [Save as a plan]; \
        mod #lounge: /panel; mod: /ban gus reason:spam; mod: [Confirm]; hal #lounge: /play games:2; hal: /settings turns:daily; \
        mod #lounge: /league open role:champion; ida #lounge: [Join]; jo #lounge: [Join]; kim #lounge: [Join]; \
        mod: /league start; ida: /ladder; ida: [Join]; \
        jo: /ladder; jo: [Join]; jo: {ladder-challenge:@ida}; lee #lounge: /play; \
        lee fr: /challenge samurai red level:3 board:standard; lee: /move a1-f6 game:13; \
        lee: /move c1-g5 game:13; ! a challenge, a thread and 2 messages are skipped; \
        mod: /samurai-admin board file:mirrored; mod: [Confirm]; \
        max fr #lounge: /challenge ned red; ned #lounge: [Accept]; mod: /samurai-admin board board:25; \
        pam #lounge: /league; pam: [Join the next season]; ! fail Refused; mod #lounge: /league set repeat:true; \
        pam: {waiting-alerts:true}; \
        quin: {chapter:win-at-once}; ! quin solves; quin: /challenge rex red rated:false board:standard; rex: [Accept]; \
        quin: /move i1-j1; rex: /move c11-b11; quin: /move j1-h3; rex: /move k11-k9; quin: /move c1-c4; \
        rex: /move k9-k5; rex: /resign; rex: [Resign]; rex: {mistakes}; \
        sam #lounge: {together}; sam: {follow:true}; ! sam votes well; sam: {solve:20835}; ! sam solves";
    for action in actions.split("; ") {
        script.act(&match action.starts_with('#') {
            true => format!("! {action}"),
            false => action.to_owned(),
        });
    }
    script
}
