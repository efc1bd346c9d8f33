package toybench.games.lightkeeper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.StateHash;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;

/** A journey through a small level that a test has written as text, and the means to play it. */
public final class Playtest {
  public static final String ID = "test";
  public static final Content BUILT_IN = new Lightkeeper().content().builtIn();

  public static final InputFrame STILL = InputFrame.NONE;
  public static final InputFrame RIGHT = InputFrame.moving(1, 0);
  public static final InputFrame LEFT = InputFrame.moving(-1, 0);
  public static final InputFrame JUMP = STILL.pressing(Action.JUMP);
  public static final InputFrame DASH = STILL.pressing(Action.DASH);
  public static final InputFrame LEAP = RIGHT.pressing(Action.JUMP);
  public static final InputFrame DROP = InputFrame.moving(0, 1).pressing(Action.JUMP);

  /** Rows of air over what a test writes. Its points, boxes and tiles count from under them. */
  private static final int SKY = 10;

  private static final int PATIENCE = 10_000;

  private final Content content;
  private final Journey journey;
  private Consumer<Journey> watcher = _ -> {};

  public Playtest(Content content, String id, Mode mode) {
    assertThat(content.flaws()).isEmpty();
    this.content = content;
    journey = new Journey(new Course(content, id, mode));
  }

  public Content content() {
    return content;
  }

  public static Playtest of(Content content) {
    return new Playtest(content, ID, Mode.NORMAL);
  }

  public static Playtest of(String rows, String... members) {
    return of(level(rows, members));
  }

  /** As {@link #bareLevel}, under an open sky. */
  public static Content level(String rows, String... members) {
    return bareLevel((".".repeat(rows.indexOf('\n')) + "\n").repeat(SKY) + rows, members);
  }

  /** The built-in content, with one more level. Its other JSON members may use single quotes. */
  public static Content bareLevel(String rows, String... members) {
    String tiles = rows.lines().collect(Collectors.joining("', '", "'tiles': ['", "']"));
    String json =
        "{'format': 'toybench/lightkeeper/level', 'version': 1, 'name': {'en': 'Playtest'},"
            + " 'zone': 'forest', %s, %s}".formatted(tiles, String.join(", ", members));
    return with(BUILT_IN, LevelSpec.KIND.file(ID), json);
  }

  /** Some content with members of its extra level replaced. They may use single quotes. */
  public static Content changed(Content content, String members) {
    String file = LevelSpec.KIND.file(ID);
    ObjectNode level = content.documents().get(file).toJson();
    level.setAll(
        (ObjectNode)
            JsonSource.parse(file, ("{" + members + "}").getBytes(StandardCharsets.UTF_8)).root());
    return content.withDocument(file, JsonSource.of(file, level));
  }

  /** Lays a document, which may use single quotes, over some content. */
  public static Content with(Content content, String file, String json) {
    byte[] bytes = json.replace('\'', '"').getBytes(StandardCharsets.UTF_8);
    return content.withDocument(file, JsonSource.parse(file, bytes));
  }

  /** A point under the sky, as JSON. */
  public static String at(int x, int y) {
    return bareAt(x, SKY + y);
  }

  public static String bareAt(int x, int y) {
    return "{'x': %d, 'y': %d}".formatted(x, y);
  }

  /** A lair like those of the story, from column 4, with the start before it and the cage after. */
  public static Content lair(String boss) {
    StringBuilder rows = new StringBuilder("#".repeat(38) + "\n");
    for (int row = 1; row <= 14; row++) {
      String inside = ".".repeat(28);
      if (boss.equals("moth") && row == 9) {
        inside = "...........======...........";
      } else if (boss.equals("moth") && row == 12) {
        inside = "....====............====....";
      }
      rows.append(row == 14 ? ".S.." + inside + "....G.\n" : "...." + inside + "......\n");
    }
    rows.append("#".repeat(38));
    return bareLevel(
        rows.toString(),
        "'boss': {'kind': '%s', 'at': %s, 'width': 28, 'height': 14}"
            .formatted(boss, bareAt(4, 1)));
  }

  public static String hash(Journey journey) {
    StateHash hash = new StateHash();
    journey.hash(hash);
    return hash.hex();
  }

  /** It is told after every tick. */
  public Playtest watchedBy(Consumer<Journey> afterTick) {
    watcher = afterTick;
    return this;
  }

  public Playtest tap(InputFrame input) {
    journey.step(input);
    watcher.accept(journey);
    return this;
  }

  public Playtest hold(InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      tap(input);
    }
    return this;
  }

  /** Holds an input for at least a tick, until something is so. It fails if that never comes. */
  public Playtest until(InputFrame input, Predicate<Playtest> done) {
    for (int tick = 0; tick < PATIENCE; tick++) {
      if (done.test(tap(input))) {
        return this;
      }
    }
    throw new AssertionError("still waiting, with the hero at " + box());
  }

  /** Holds an input until something next happens. */
  public Playtest until(InputFrame input, Happening.Kind kind) {
    int before = count(kind);
    return until(input, _ -> count(kind) > before);
  }

  public Journey journey() {
    return journey;
  }

  public Hero hero() {
    return journey.hero();
  }

  public Box box() {
    return hero().box().moved(0, -SKY * Tile.SIZE);
  }

  public Tile tileAt(int column, int row) {
    return journey.terrain().tileAt(column, SKY + row);
  }

  public Boss boss() {
    return Objects.requireNonNull(journey.boss());
  }

  public int hearts() {
    return journey.vitality().hearts();
  }

  public int count(Happening.Kind kind) {
    return journey.count(kind);
  }
}
