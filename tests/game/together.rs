//! Games of several in real windows, with real input.

use crate::menus::desktop_for_a_pad;
use crate::support::desktop::{NO_SPEED_UP_OFFER, TestDesktop};
use crate::support::images::selected_menu_row;
use crate::support::map_text::room;
use crate::support::network::{BY_AI, assert_all_agree};
use crate::support::{BINARY, ChildProcess, TestUser, assert_contains, wait_for, wait_until};
use std::net::UdpSocket;
use std::path::Path;

/// The keys from the title screen's first row to the page for playing together.
const TO_PLAY_TOGETHER: &str = "Down Return";

fn open_sockets(game: &ChildProcess) -> usize {
    let process = Path::new("/proc").join(game.child.id().to_string());
    let tables = ["udp", "udp6", "tcp", "tcp6"]
        .map(|kind| std::fs::read_to_string(process.join("net").join(kind)).unwrap_or_default())
        .concat();
    let links = process.join("fd").read_dir().unwrap().filter_map(|entry| entry.ok()?.path().read_link().ok());
    let inodes = links.filter_map(|link| Some(link.to_str()?.strip_prefix("socket:[")?.strip_suffix(']')?.to_owned()));
    inodes.filter(|inode| tables.lines().any(|line| line.split_whitespace().nth(9) == Some(inode))).count()
}

/// A desktop whose title screen and first arena are small rooms.
fn desktop_for(settings: &str) -> TestDesktop {
    let user = TestUser::new();
    user.write("home/settings.toml", format!("{NO_SPEED_UP_OFFER}[game]\nlauncher = false\nmode = \"campaign\"\n[together]\ngame = \"deathmatch\"\nrecord = true\n{settings}"));
    ["quay", "dockyard"].iter().for_each(|name| user.write(&format!("data/levels/{name}.map"), room("", "")));
    TestDesktop::managed(user)
}

const TITLE_ARGUMENTS: &str = "--data data --renderer soft --size 320x240 --json --tuning off --home home";

fn wait_for_title(desktop: &TestDesktop) -> u32 {
    let window = desktop.game_window();
    desktop.wait_to_see(window, "the title screen", |now| selected_menu_row(now).is_some());
    window
}

/// The campaign's is off-white.
fn shows_crosshair(image: &image::RgbImage) -> bool {
    (116..124).any(|y| (156..164).any(|x| image[(x, y)].0 == [240, 234, 220]))
}

fn own_demo(user: &TestUser) -> String {
    let demo = user.path("home/demos").read_dir().ok().and_then(|mut entries| {
        entries.find_map(|entry| {
            Some(entry.ok()?.path()).filter(|path| path.extension().is_some_and(|extension| extension == "demo"))
        })
    });
    demo.and_then(|path| std::fs::read_to_string(path).ok()).unwrap_or_default()
}

#[test]
fn two_windows_get_from_the_menus_into_a_game_and_each_moves_its_own_player() {
    let address = UdpSocket::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let desktops = [desktop_for(&format!("name = \"Ana\"\nlisten = \"{address}\"\n")), desktop_for("name = \"Bea\"\n")];
    let [hosted, joined] = desktops.each_ref().map(|desktop| desktop.user.start(TITLE_ARGUMENTS));
    let windows = desktops.each_ref().map(wait_for_title);
    let [host, guest] = &desktops;
    host.tap(&format!("{TO_PLAY_TOGETHER} Down Return"));
    guest.tap(&format!("{TO_PLAY_TOGETHER} Down Down Return Down Return"));
    guest.xdotool(&format!("type {address}"));
    assert_eq!([&hosted, &joined].map(open_sockets), [0, 0]);
    host.tap("Return");
    wait_until("the host's socket", || open_sockets(&hosted) == 1);
    guest.tap("Return");
    // The guest can chat only once it has checked its level, and its line then shows that it has.
    host.user.wait_for_log("Bea has joined");
    wait_until("the guest's line", || {
        guest.tap("Return h i Return");
        std::thread::sleep(std::time::Duration::from_millis(500));
        host.user.log().contains("Bea: hi")
    });
    host.tap("Return");
    for ((desktop, window), key) in desktops.iter().zip(windows).zip(["w", "s"]) {
        desktop.wait_to_see(window, "the game", shows_crosshair);
        desktop.xdotool(&format!("keydown {key}"));
    }
    wait_until("both keys", || own_demo(&guest.user).contains(" forward | back"));
    host.xdotool("keyup w key t o k Return");
    guest.user.wait_for_log("Ana: ok");
    let end = host.quit(hosted);
    guest.user.wait_for_log("the recording has ended");
    guest.user.write("game.demo", own_demo(&guest.user));
    assert_contains(&guest.user.read("game.demo"), &["name Ana\nname Bea\n"]);
    assert_all_agree(vec![end, guest.user.json("replay game.demo --headless --data data")], &[]);
    wait_until("the guest to close its socket", || open_sockets(&joined) == 0);
}

#[test]
fn the_search_finds_a_host_on_a_network_with_no_gateway() {
    let desktop = desktop_for("");
    let user = &desktop.user;
    if !user
        .program("unshare")
        .args(["-rn", "ip", "link", "add", "near", "type", "veth"])
        .status()
        .is_ok_and(|status| status.success())
    {
        return eprintln!("The search for games is left out, as this system lets no test make a network of its own.");
    }
    // The guest's namespace makes the host's, and a cable between the two.
    let script = format!(
        "unshare -n sh -c 'touch apart; until ip link set far up 2>/dev/null; do sleep 0.1; done; ip address add 10.9.0.1/24 dev far
            exec timeout 300 {BINARY} host --game deathmatch --ticks 100 --data data --home other {BY_AI} >host.json' &
        until [ -e apart ]; do sleep 0.1; done
        ip link add near type veth peer name far netns $! && ip address add 10.9.0.2/24 dev near && ip link set near up
        exec {BINARY} {TITLE_ARGUMENTS}"
    );
    let _game = ChildProcess::start(user.program("unshare").args(["-rn", "sh", "-c", &script]));
    wait_for_title(&desktop);
    desktop.tap(&format!("{TO_PLAY_TOGETHER} Down Down Return Return"));
    user.wait_for_log("found a game at 10.9.0.1:27202");
    desktop.tap("Up Return");
    let end = wait_for("the host's result", || serde_json::from_str::<serde_json::Value>(&user.read("host.json")).ok());
    assert_eq!((&end["ticks"], end["players"].as_array().unwrap().len()), (&100.into(), 2));
}

#[test]
fn two_controllers_play_on_one_screen() {
    let desktop = desktop_for_a_pad();
    let user = &desktop.user;
    user.write("duel.map", room("", ""));
    let rest = "controller 0 0 0 0 0 -32768 -32768";
    let [ahead, back_and_fire] = ["controller 0 0 -32768 0 0 -32768 -32768", "controller 0 0 32767 0 0 -32768 32767"];
    user.write("pad", format!("{rest} | {rest}\n").repeat(3) + &format!("{ahead} | {back_and_fire}\n"));
    let game = user.start("play duel.map --game coop --players 2 --renderer soft --record game.demo --json");
    desktop.game_window();
    wait_until("both controllers", || user.read("game.demo").contains(" move=0,1 | fire move=0,-1"));
    assert_all_agree(vec![desktop.quit(game)], &[user]);
}
