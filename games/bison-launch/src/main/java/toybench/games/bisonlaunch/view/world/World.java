package toybench.games.bisonlaunch.view.world;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import toybench.engine.space.Vec3;
import toybench.games.bisonlaunch.rules.Flight;
import toybench.games.bisonlaunch.rules.Happening;
import toybench.games.bisonlaunch.rules.Thing;
import toybench.games.bisonlaunch.rules.spec.Tile;
import toybench.games.bisonlaunch.view.parts.Clearing;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameHost;
import toybench.ui.theme.Theme;
import toybench.ui.three.Lens;
import toybench.ui.three.LightRig;
import toybench.ui.three.Rgb;
import toybench.ui.three.Stamps;
import toybench.ui.three.Unlit;
import toybench.ui.three.Viewport;

/** A flight as it is seen. Use it on the JavaFX thread. */
public final class World implements AutoCloseable {
  private static final double HIT_RUMBLE_SECONDS = 0.05;

  private final GameHost host;
  private final Viewport viewport = new Viewport(Rgb.colour(Climate.at(0).sky()), Lens.parallel());
  private final StackPane node = new StackPane(viewport);
  private final Director director = new Director();
  private final Stamps stamps = new Stamps(512, Sheet.draw(), Sheet.COLUMNS, viewport.lens());
  private final BisonView bison = new BisonView();
  private final ThingViews things = new ThingViews(director, stamps);
  private final Landmarks landmarks = new Landmarks(director, stamps, viewport.lens());
  private final Sights sights = new Sights(director, stamps);
  private final Effects effects = new Effects();
  private final Wake wake = new Wake();
  private final Sling sling = new Sling();
  private final Land land;
  private final Cheers cheers;
  private final Group outlines;
  private @Nullable Flight shown;
  private Director.Shot screen = Director.Shot.TITLE;

  public World(GameHost host) {
    this.host = host;
    LightRig lights =
        new LightRig(
            new Point3D(0.45, -0.6, -0.75),
            Color.color(0.62, 0.58, 0.62),
            Color.color(0.5, 0.47, 0.4),
            Color.color(0.25, 0.14, 0.25),
            Color.color(0.08, 0.08, 0.12));
    Unlit unlit = new Unlit(lights);
    land = new Land(director, unlit);
    cheers = new Cheers(host.words(), viewport, director);
    Group solid = new Group(bison.node());
    solid.getChildren().addAll(things.nodes());
    solid.getChildren().addAll(landmarks.lit());
    solid.getChildren().addAll(effects.lit());
    Group marks = unlit.group(sling.node(), landmarks.boards());
    marks.getChildren().addAll(effects.glowing());
    marks.getChildren().addAll(stamps.node(), sights.line());
    marks.getChildren().addAll(wake.nodes());
    outlines = unlit.group(sights.colliders());
    outlines.setDepthTest(DepthTest.DISABLE);
    outlines.setVisible(false);
    // JavaFX does not sort: what is see-through has to come after what is seen through it.
    viewport.world().getChildren().addAll(lights, solid, land.node(), marks, outlines);
    viewport.lens().setClip(1, 2 * Land.DEPTH);
    node.getChildren().addAll(cheers.nodes());
    node.getStyleClass().add("world");
    node.getStylesheets().add(Theme.resource(World.class, "world.css"));
    node.setMinSize(0, 0);
  }

  public Region node() {
    return node;
  }

  /** Shows a flight in whatever state it is in. Showing the same one again disturbs nothing. */
  public void show(Flight flight) {
    if (!flight.equals(shown) || !bison.isAt(flight.bison())) {
      shown = flight;
      bison.jumpTo(flight);
      wake.jumpTo(flight.bison());
      things.clear();
      effects.clear();
      cheers.clear();
      if (Math.abs(flight.bison().x() - director.origin()) > 1) {
        director.cut();
      }
    }
  }

  public void cut() {
    director.cut();
  }

  public void keepInView(List<Vec3> fromHero) {
    director.keepInView(fromHero);
  }

  /** Marks the best distance on the track; 0 for none. */
  public void setBest(long metres) {
    landmarks.setBest(metres);
  }

  public void enterTitle() {
    screen = Director.Shot.TITLE;
  }

  public void enterPlay() {
    screen = Director.Shot.FLIGHT;
  }

  /** He is in the middle, between the shelves. */
  public void enterShop() {
    screen = Director.Shot.SHOP;
  }

  /** Frames him in a clearing, or without one as usual. */
  public void keepTo(@Nullable Clearing clearing) {
    director.keepTo(clearing);
  }

  /** Call it after every tick. */
  public void onTick(Flight flight) {
    if (!flight.equals(shown)) {
      show(flight);
    }
    effects.setCalm(host.comfort().reducedMotion());
    bison.onTick(flight.bison());
    wake.onTick(flight.bison());
    effects.trail(flight.bison());
    List<Happening> happenings = flight.happenings();
    for (int index = 0; index < happenings.size(); index++) {
      react(happenings.get(index), flight);
    }
  }

  /**
   * Call it once a frame.
   *
   * @param betweenTicks how far the frame is from the last tick but one to the last, from 0 to 1
   * @param seconds the time that motion advances by; 0 while paused
   */
  public void draw(Flight flight, double betweenTicks, double seconds) {
    if (shown == null) {
      return;
    }
    boolean calm = host.comfort().reducedMotion();
    boolean flying = flight.stage() == Flight.Stage.FLYING;
    if (viewport.getWidth() > 0 && viewport.getHeight() > 0) {
      director.setAspect(viewport.getWidth() / viewport.getHeight());
    }
    bison.move(flying ? betweenTicks : 1);
    double y = bison.place().y;
    boolean aiming = screen == Director.Shot.FLIGHT && flight.stage() == Flight.Stage.AIMING;
    director.setShot(aiming ? Director.Shot.AIM : screen);
    director.advance(flight, bison.place().x, y, seconds);
    director.aim(viewport.lens());
    land.draw();
    landmarks.draw();
    bison.draw(flight, director, stamps, seconds);
    sling.draw(director, bison.pull(), seconds);
    things.setCalm(calm);
    things.draw(flight.track().things(), seconds);
    sights.draw(flight, y);
    wake.draw(flight.bison(), y, director, calm, seconds);
    effects.draw(director.origin(), stamps, seconds);
    stamps.finish();
    cheers.advance(seconds, calm);
    if (outlines.isVisible()) {
      sights.drawColliders(flight, y);
    }
  }

  public Optional<Point2D> onScreen(Vec3 place) {
    return viewport
        .lens()
        .onPicture(place.minus(Vec3.flat(director.origin(), 0)), viewport.getLayoutBounds());
  }

  public void setShowColliders(boolean wanted) {
    outlines.setVisible(wanted);
  }

  /** A flight is ready as soon as {@link #show} returns. */
  public boolean loading() {
    return shown == null;
  }

  @Override
  public void close() {
    viewport.world().getChildren().clear();
    shown = null;
  }

  private void react(Happening happening, Flight flight) {
    switch (happening) {
      case Happening.Launched(double power) -> {
        effects.launch(flight.bison(), power);
        punch(power);
        host.rumble(power, 0.25);
      }
      case Happening.Hit(Thing thing, boolean slammed) -> {
        destroy(thing, slammed, flight);
        cheers.add(thing, slammed, flight.tuning().coins());
      }
      case Happening.Squashed(Thing thing) -> {
        destroy(thing, false, flight);
        cheers.add(thing, false, flight.tuning().coins());
      }
      case Happening.Bumped(double x, double speed, boolean slammed) -> {
        effects.bump(x, speed, flight.bison().speed());
        bison.squash(Math.min(18, speed));
        punch(slammed ? 1 : Math.min(0.35, speed / 60));
        if (slammed) {
          effects.shock(x, flight.tuning().slam().shock() * flight.gear().slam());
          host.rumble(0.9, 0.12);
        }
      }
      case Happening.Sputtered _ -> effects.sputter(flight.bison());
      case Happening.Dived _, Happening.Stopped _ -> {}
    }
  }

  private void destroy(Thing thing, boolean slammed, Flight flight) {
    things.wreck(thing);
    effects.burst(thing, slammed, flight.bison().speed());
    if (thing.tile().enemy() || thing.tile() == Tile.SWEET) {
      bison.squash(slammed ? 18 : 11);
      punch(slammed ? 0.9 : thing.tile().bear() ? 0.25 : 0.55);
      host.rumble(slammed ? 1 : 0.6, HIT_RUMBLE_SECONDS);
    }
  }

  private void punch(double strength) {
    Comfort comfort = host.comfort();
    if (comfort.shake() && !comfort.reducedMotion()) {
      director.punch(strength);
    }
  }
}
