package toybench.games.lightkeeper.editing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import toybench.engine.content.Content;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.Swatch.Role;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec.PlatformKind;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** The palette, group by group. Each list of aliases is what other tools' maps call that thing. */
final class Swatches {
  private static final Point HERE = new Point(0, 0);

  private final List<Swatch> swatches = new ArrayList<>();
  private final Set<String> takenAliases = new TreeSet<>();
  private String group = "";

  private Swatches() {}

  /** The content's own kinds come last, so an alias that is also one's id stays where it was. */
  static List<Swatch> of(Content content) {
    Swatches palette = new Swatches();
    palette.terrain();
    palette.markers();
    palette.devices();
    palette.hazards();
    palette.enemies(content.all(EnemySpec.KIND));
    palette.bosses(content.all(BossSpec.KIND));
    return List.copyOf(palette.swatches);
  }

  private void terrain() {
    group = "terrain";
    tile(
        Tile.GROUND,
        Role.SOLID,
        0x8a6a48,
        "solid solids wall walls collision collisions collider dirt stone rock earth grass floor"
            + " terrain land block blocks");
    tile(Tile.BRICK, Role.PLAIN, 0x9a94a8, "bricks masonry metal crate box");
    tile(
        Tile.LEDGE,
        Role.PLAIN,
        0xd8a860,
        "ledges oneway one_way onewayplatform platform platforms semisolid jumpthrough jumpthru"
            + " passthrough bridge plank");
    tile(
        Tile.CRUMBLING, Role.PLAIN, 0xb88868, "crumble fragile falling fallingplatform collapsing");
    tile(Tile.AMBER, Role.PLAIN, 0xf09828, "breakable destructible dashblock");
    tile(Tile.FALSE_WALL, Role.PLAIN, 0xb078c8, "falsewall fake fakewall secretwall illusion");
    tile(Tile.BELT_LEFT, Role.PLAIN, 0x587898, "beltleft conveyor_left conveyorleft");
    tile(
        Tile.BELT_RIGHT,
        Role.PLAIN,
        0x6890b0,
        "beltright belt conveyor conveyor_right conveyorright");
    String back = "back_wall";
    List<String> aliases = claim(back, "backwall back background bg backdrop");
    swatches.add(new Swatch.OfTile(back, group, aliases, Draft.BACK, '#', Role.PLAIN, 0x3c3850));
  }

  private void markers() {
    group = "markers";
    tile(
        Tile.START,
        Role.START,
        0x50e070,
        "player spawn playerstart player_start playerspawn player_spawn spawnpoint startpoint hero"
            + " entrance entry");
    tile(Tile.GOAL, Role.GOAL, 0xff70d8, "exit finish end levelend level_end cage flag portal win");
    tile(Tile.CHECKPOINT, Role.PLAIN, 0x70c0ff, "checkpoints save savepoint respawn");
    tile(
        Tile.COIN,
        Role.PICKUP,
        0xffd840,
        "coins gold money gem pickup item collectible collectable");
    tile(Tile.HEART, Role.PICKUP, 0xff6888, "hearts health life heal potion");
    tile(Tile.SECRET, Role.PICKUP, 0xfff8c8, "secrets star treasure chest secretarea");
    TreeMap<String, String> hello =
        new TreeMap<>(Map.of("en", "Hello!", "ja", "こんにちは！", "zh", "你好！"));
    entity(
        "sign",
        "signs signpost text hint message tutorial",
        Placeable.SIGNS.entity(new LevelSpec.Sign(HERE, hello, null)));
    entity(
        "light",
        "lights lamp lantern torch crystal spotlight",
        Placeable.LIGHTS.entity(new LevelSpec.Light(HERE, 5, "#ffcc66", null)));
  }

  private void devices() {
    group = "devices";
    entity("door", "doors gate lock", Placeable.DOORS.entity(new LevelSpec.Door(HERE, 3, 3)));
    platform(
        new LevelSpec.Platform(PlatformKind.LEDGE, 3, 1, along(6, 0), 3.5, 0.8, null),
        "movingplatform moving_platform mover lift elevator");
    platform(
        new LevelSpec.Platform(PlatformKind.BLOCK, 2, 2, along(5, 0), 3, 0.8, null),
        "movingblock moving_block pusher");
    tile(Tile.SPRING, Role.PLAIN, 0x90e048, "springs trampoline bouncer jumppad jump_pad");
    tile(Tile.GLIMMER, Role.PLAIN, 0x48f0d0, "refill recharge dashrefill");
    entity(
        "wind",
        "winds fan gust updraft updraught",
        Placeable.WINDS.entity(new LevelSpec.Wind(HERE, 8, 5, 4, 0, 0, 1)));
  }

  private void hazards() {
    group = "hazards";
    int red = 0xf04848;
    tile(
        Tile.SPIKES_UP,
        Role.PLAIN,
        red,
        "spike spikes spikesup hazard hazards danger damage death kill lava acid thorns");
    tile(Tile.SPIKES_DOWN, Role.PLAIN, red, "spikesdown spike_down stalactite");
    tile(Tile.SPIKES_LEFT, Role.PLAIN, red, "spikesleft spike_left");
    tile(Tile.SPIKES_RIGHT, Role.PLAIN, red, "spikesright spike_right");
    entity(
        "trap",
        "traps flame fire steam laser",
        Placeable.TRAPS.entity(new LevelSpec.Trap(HERE, 1, 3, 1.8, 1, null)));
    platform(
        new LevelSpec.Platform(PlatformKind.PRESS, 3, 2, along(0, 4), 20, 1.1, null),
        "press crusher piston stomper");
  }

  private void enemies(SortedMap<String, EnemySpec> kinds) {
    group = "enemies";
    kinds.entrySet().stream()
        .sorted(Comparator.comparing(kind -> kind.getValue().gait()))
        .forEach(kind -> enemy(kind.getKey(), kind.getValue().gait()));
  }

  private void enemy(String id, EnemySpec.Gait gait) {
    String aliases =
        switch (id) {
          case "beetle" -> "enemy enemies mob mobs monster monsters foe walker slime bug";
          case "toad" -> "frog hopper jumper";
          case "bat" -> "flyer flier fly";
          case "gull" -> "bird";
          case "cog" -> "saw gear";
          case "sentry" -> "guard knight soldier";
          case "turret" -> "cannon shooter";
          default -> "";
        };
    Point to = gait == EnemySpec.Gait.HANG ? new Point(0, 4) : new Point(4, 0);
    entity(
        "enemy-" + id,
        id + " " + aliases,
        Placeable.ENEMIES.entity(new LevelSpec.Patrol(id, HERE, to, null, null)));
  }

  private void bosses(SortedMap<String, BossSpec> kinds) {
    group = "bosses";
    kinds.entrySet().stream()
        .sorted(Comparator.comparing(kind -> kind.getValue().style()))
        .map(Map.Entry::getKey)
        .forEach(id ->
            entity(
                "boss-" + id,
                id.equals("boar") ? "boar boss arena bossroom boss_room" : id,
                Placeable.BOSS.entity(new LevelSpec.Arena(id, HERE, 28, 14))));
  }

  private void platform(LevelSpec.Platform fresh, String aliases) {
    entity("platform-" + fresh.kind(), aliases, Placeable.PLATFORMS.entity(fresh));
  }

  private void tile(Tile tile, Role role, int colour, String aliases) {
    String id = tile.name().toLowerCase(Locale.ROOT);
    swatches.add(
        new Swatch.OfTile(id, group, claim(id, aliases), Draft.FRONT, tile.symbol(), role, colour));
  }

  private void entity(String id, String aliases, Entity fresh) {
    swatches.add(new Swatch.OfEntity(id, group, claim(id, aliases), fresh));
  }

  /** An id and some words, but for those that an earlier swatch has. */
  private List<String> claim(String id, String words) {
    List<String> claimed = new ArrayList<>();
    for (String alias : (id + " " + words).strip().toLowerCase(Locale.ROOT).split(" ", -1)) {
      if (takenAliases.add(alias)) {
        claimed.add(alias);
      }
    }
    return List.copyOf(claimed);
  }

  private static List<Point> along(int across, int down) {
    return List.of(HERE, new Point(across, down));
  }
}
