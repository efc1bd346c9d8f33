package toybench.games.bisonlaunch.view.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.SubScene;
import javafx.scene.image.WritableImage;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import toybench.engine.sim.Bot;
import toybench.engine.sim.InputFrame;
import toybench.engine.sim.Ticks;
import toybench.games.bisonlaunch.bot.ExpertBot;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.Haul;
import toybench.games.bisonlaunch.rules.Strip;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.ui.fx.FxThread;
import toybench.ui.fx.Toolkit;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameHost;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.three.Lens;
import toybench.ui.three.LightRig;
import toybench.ui.three.Stamps;
import toybench.ui.three.Unlit;

class WorldTest {
  private record Settings(boolean reducedMotion, boolean shake) implements Comfort {}

  private final List<Object> rumbleSeconds = new ArrayList<>();

  @BeforeAll
  static void startJavaFx() {
    Toolkit.start();
  }

  @Test
  void aFlightLooksTheSameAHundredTimesFurtherOn() throws Exception {
    FxThread.run(() -> {
      List<Vector2d> near = pixelsOfABear(10_000.1);
      List<Vector2d> far = pixelsOfABear(1_000_010);
      assertThat(near).hasSizeGreaterThan(20).hasSameSizeAs(far);
      for (int frame = 0; frame < near.size(); frame++) {
        assertThat(far.get(frame).distance(near.get(frame))).isCloseTo(0, within(0.01));
      }
    });
  }

  @Test
  void theSceneryNeedsNoMoreNodesHoweverFarHeFlies() throws Exception {
    FxThread.run(() -> {
      Flight flight = DirectorTest.endless(0);
      Director view = new Director();
      Land land = new Land(view, new Unlit(LightRig.warm(Point3D.ZERO)));
      List<Long> counts = new ArrayList<>();
      for (int metres = 0; metres <= 200_000; metres += 997) {
        view.advance(flight, metres, 10, 1);
        land.draw();
        counts.add(nodes(land.node()).count());
      }
      assertThat(counts).containsOnly(counts.getFirst());
      assertThat(counts.getFirst()).isBetween(30L, 150L);
    });
  }

  @Test
  void everyEnemyHitRumblesBrieflyAndTheSceneStaysSmall() throws Exception {
    FxThread.run(() -> {
      Flight flight = DirectorTest.endless(3);
      Bot<Flight> expert = new ExpertBot();
      try (World world = new World(host())) {
        world.enterPlay();
        for (int tick = 1; tick <= Ticks.of(30); tick++) {
          Haul before = flight.haul();
          flight.step(expert.next(flight));
          rumbleSeconds.clear();
          world.onTick(flight);
          if (flight.haul().bears() + flight.haul().cars() > before.bears() + before.cars()) {
            assertThat(rumbleSeconds).contains(0.05);
          } else if (flight.happenings().isEmpty()) {
            assertThat(rumbleSeconds).isEmpty();
          }
          if (tick % 15 == 0) {
            world.draw(flight, 1, 15 * Ticks.SECONDS);
          }
        }
        assertThat(flight.haul().bears()).isGreaterThan(5);
        assertThat(nodes(world.node()).count()).isBetween(100L, 500L);
      }
    });
  }

  @Test
  void theMarkedThingIsTheOneThatASlamHits() {
    Flight flight = DirectorTest.endless(2);
    Bot<Flight> expert = new ExpertBot();
    int marked = 0;
    for (int tick = 0; tick < Ticks.of(20); tick++) {
      InputFrame input = expert.next(flight);
      flight.step(input);
      Thing target = Sights.targetOf(flight);
      if (target != null
          && input.equals(InputFrame.NONE)
          && flight.tank().fuel() > 0.7
          && flight.bison().y() > target.y() + 3) {
        Flight trial = flight.cheapCopy().orElseThrow();
        assertThat(firstBounce(trial)).isEqualTo(target);
        marked++;
      }
    }
    assertThat(marked).isPositive();
  }

  private static Thing firstBounce(Flight flight) {
    Thing hit = Strip.until(flight, Strip.PRESS, Happening.Hit.class).thing();
    return flight.bison().diving()
        ? firstBounce(flight)
        : flight.happenings().stream()
            .filter(Happening.Hit.class::isInstance)
            .map(happening -> ((Happening.Hit) happening).thing())
            .filter(thing -> thing.tile().enemy() || thing.tile() == Tile.SWEET)
            .findFirst()
            .orElse(hit);
  }

  /** Where a bear is on a 4K screen as he passes it, by the floats that the graphics card gets. */
  private static List<Vector2d> pixelsOfABear(double start) {
    Flight flight = DirectorTest.endless(0);
    Lens lens = Lens.parallel();
    Director view = new Director();
    view.setShot(Director.Shot.FLIGHT);
    ThingViews things = new ThingViews(view, new Stamps(8, new WritableImage(1, 1), 1, lens));
    List<Thing> bear = List.of(new Thing(0, Tile.RED_BEAR, start + 15.3, 1));
    List<Vector2d> pixels = new ArrayList<>();
    flight.step(Strip.PRESS);
    for (int tick = 0; tick < 30; tick++) {
      flight.step(InputFrame.NONE);
      view.advance(flight, start + flight.bison().x(), flight.bison().y(), Ticks.SECONDS);
      view.aim(lens);
      things.draw(bear, Ticks.SECONDS);
      Point3D place =
          ((Group) things.nodes().getFirst()).getChildren().getFirst().localToScene(Point3D.ZERO);
      Vector2d pixel = new Vector2d();
      assertThat(lens.eye().x()).isCloseTo((float) lens.eye().x(), within(1e-5));
      lens.project(
          (float) place.getX(), (float) place.getY(), (float) place.getZ(), 3840, 2160, pixel);
      pixels.add(pixel);
    }
    return pixels;
  }

  private static Stream<Node> nodes(Node root) {
    Stream<Node> children =
        switch (root) {
          case Parent parent -> parent.getChildrenUnmodifiable().stream();
          case SubScene scene -> Stream.of(scene.getRoot());
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(root), children.flatMap(WorldTest::nodes));
  }

  private GameHost host() {
    Words words =
        new Words(new SimpleObjectProperty<>(Language.ENGLISH))
            .with("toybench.games.bisonlaunch.view.words");
    return (GameHost)
        Proxy.newProxyInstance(
            GameHost.class.getClassLoader(),
            new Class<?>[] {GameHost.class},
            (_, method, arguments) ->
                switch (method.getName()) {
                  case "words" -> words;
                  case "comfort" -> new Settings(false, true);
                  case "rumble" -> rumbleSeconds.add(arguments[1]);
                  default -> throw new UnsupportedOperationException(method.getName());
                });
  }
}
