package toybench.games.lightkeeper.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.DROP;
import static toybench.games.lightkeeper.Playtest.LEAP;
import static toybench.games.lightkeeper.Playtest.LEFT;
import static toybench.games.lightkeeper.Playtest.RIGHT;
import static toybench.games.lightkeeper.Playtest.STILL;
import static toybench.games.lightkeeper.Playtest.at;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import toybench.engine.content.Content;
import toybench.engine.sim.InputFrame;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Happening.Kind;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Mode;
import toybench.games.lightkeeper.rules.spec.Tile;

class RandomPlayTest {
  private static final int TICKS = 1500;
  private static final Content DENSE =
      Playtest.level(
          """
          ########################
          #....#.....v....X....#G#
          #.o..#..+.......X.B..###
          #==..?....%%#.....B....#
          #....#.#......==.....#.#
          #.#......C..#....##....#
          #...X..###..#.o........#
          #S..X.....!....#...^.C.#
          ###]]]##[[####%%########
          ##############..########
          """,
          "'doors': [{'at': %s, 'height': 4, 'price': 1}]".formatted(at(13, 4)),
          "'enemies': [{'kind': 'bat', 'at': %s, 'to': %s}]".formatted(at(2, 4), at(20, 4)),
          "'winds': [{'at': %s, 'width': 9, 'height': 7, 'push': -9, 'lift': 9, 'off': 1, 'on': 1}]"
              .formatted(at(8, 1)),
          """
          'platforms': [
            {'kind': 'block', 'width': 2, 'height': 1, 'path': [%s, %s], 'speed': 7, 'pause': 0},
            {'kind': 'ledge', 'width': 3, 'height': 1, 'path': [%s, %s], 'speed': 5, 'pause': 0.2},
            {'kind': 'press', 'width': 1, 'height': 2, 'path': [%s, %s], 'speed': 40, 'pause': 1}]
          """
              .formatted(at(3, 7), at(20, 2), at(5, 9), at(8, 0), at(17, 0), at(17, 6)));

  @Property(tries = 60, seed = "1")
  void theHeroIsNeverInsideAnythingInADenseLevel(@ForAll long seed) {
    wander(new Course(DENSE, Playtest.ID, Mode.NORMAL), new Random(seed));
  }

  @Property(tries = 20, seed = "2")
  void theHeroIsNeverInsideAnythingInTheStory(@ForAll long seed) {
    Random random = new Random(seed);
    for (String id : LevelSpec.ids(Playtest.BUILT_IN)) {
      wander(new Course(Playtest.BUILT_IN, id, Mode.PLUS), random);
    }
  }

  @Property(tries = 12, seed = "3")
  void aCheapCopyPlaysOnAsTheOriginalDoesAndLeavesItAlone(@ForAll long seed) {
    Random random = new Random(seed);
    compareWithCopies(Playtest.of(DENSE).journey(), random);
    for (BossSpec.Style boss : BossSpec.Style.values()) {
      Playtest play = Playtest.of(Playtest.lair(boss.toString())).until(RIGHT, Kind.BOSS_WOKE);
      compareWithCopies(play.journey(), random);
    }
  }

  /** One journey is only ever played. The other is replaced by its own copy in every tick. */
  private static void compareWithCopies(Journey original, Random random) {
    Journey copy = original.cheapCopy().orElseThrow();
    for (InputFrame input : inputs(random)) {
      Journey discarded = copy;
      copy = discarded.cheapCopy().orElseThrow();
      discarded.step(LEAP.pressing(Action.DASH));
      copy.step(input);
      original.step(input);
      assertThat(Playtest.hash(copy)).isEqualTo(Playtest.hash(original));
    }
    assertThat(copy.stats()).isEqualTo(original.stats());
  }

  /** Plays from any checkpoint. A squeezed hero is inside a mover, but is still in no wall. */
  private static void wander(Course course, Random random) {
    List<LevelSpec.Point> starts = new ArrayList<>(course.map().placesOf(Tile.CHECKPOINT));
    starts.add(course.start());
    Journey journey = new Journey(course, starts.get(random.nextInt(starts.size())));
    for (InputFrame input : inputs(random)) {
      journey.step(input);
      Box box = journey.hero().box();
      boolean walled = journey.terrain().walled(box.x(), box.y(), box.width(), box.height());
      boolean settled = !journey.vitality().out() && !justRespawned(journey);
      boolean inMover =
          course.movers().stream()
              .anyMatch(mover -> mover.solid() && mover.at(journey.tick()).overlaps(box));
      assertThat(walled || (settled && inMover))
          .as("%s at tick %d: %s", course.id(), journey.tick(), box)
          .isFalse();
    }
  }

  private static boolean justRespawned(Journey journey) {
    return journey.happenings().stream().anyMatch(it -> it.kind() == Kind.RESPAWNED);
  }

  private static List<InputFrame> inputs(Random random) {
    List<InputFrame> inputs = new ArrayList<>();
    while (inputs.size() < TICKS) {
      InputFrame input = List.of(RIGHT, RIGHT, LEFT, STILL, DROP).get(random.nextInt(5));
      input = random.nextBoolean() ? input.pressing(Action.JUMP) : input;
      input = random.nextInt(4) == 0 ? input.pressing(Action.DASH) : input;
      for (int left = random.nextInt(1, 25); left > 0; left--) {
        inputs.add(input);
      }
    }
    return inputs;
  }
}
