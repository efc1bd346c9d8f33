package toybench.games.monsterblock.view.world;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.monsterblock.rules.Building;
import toybench.games.monsterblock.rules.Car;
import toybench.games.monsterblock.rules.Happening;
import toybench.games.monsterblock.rules.Layout;
import toybench.games.monsterblock.rules.MonsterSpec;
import toybench.games.monsterblock.rules.Round;
import toybench.ui.three.Rgb;
import toybench.ui.three.Viewport;

/** A round of Monster Block as a table-top model. Use it on the JavaFX thread. */
public final class Diorama implements AutoCloseable {
  /** What the camera shows. */
  public enum Shot {
    /** The starting camera, with the monster idling in front. */
    TITLE,
    /** Close behind the action. */
    PLAY,
    /** Pulled back over the wreckage. */
    RESULT
  }

  private static final double TRAIL_SECONDS = 0.035;
  private static final double SMOKE_SECONDS = 0.07;

  private final Viewport viewport = new Viewport(Rgb.colour(Paint.TABLE));
  private final Director director = new Director(viewport);
  private final Props props = new Props();
  private final MonsterView monster = new MonsterView();
  private final Effects effects = new Effects();
  private final Hints hints = new Hints();
  private final Colliders colliders = new Colliders();
  private final Layers layers = new Layers(monster, effects, hints, colliders);
  private final FigureLoader loader;
  private @Nullable CityView city;
  private @Nullable Round shown;
  private boolean reducedMotion;
  private boolean shakeEnabled = true;
  private double sinceTrail;
  private int smoking;

  /**
   * Starts empty, on the title shot.
   *
   * @param modelFailed gets the plain reason when a monster's model cannot be loaded, and its
   *     fallback or a plain stand-in is shown
   */
  public Diorama(Consumer<String> modelFailed) {
    this(modelFailed, Thread::startVirtualThread);
  }

  Diorama(Consumer<String> modelFailed, Executor background) {
    loader = new FigureLoader(background, modelFailed);
    viewport.world().getChildren().add(layers.node());
    monster.setOnTitle(true);
  }

  public Region node() {
    return viewport;
  }

  /**
   * Shows a round in whatever state it is in. Call it again when the content changes: that is
   * cheap, and the effects and the camera carry on.
   */
  public void show(Content content, Round round) {
    Layout layout = round.city().layout();
    if (city == null || !city.layout().equals(layout)) {
      if (city == null || !city.layout().city().equals(layout.city())) {
        layers.setSlab(new Slab(layout.city()), layout.city().ground());
        effects.setSlabEdge(layout.city().size() / 2);
      }
      city = new CityView(layout, props);
      layers.setCity(city);
    }
    if (!round.equals(shown) && round.secondsPlayed() == 0) {
      effects.clear();
    }
    shown = round;
    city.sortToward(round.tuning().camera());
    city.jumpTo(round);
    monster.setTitlePlace(TitlePlace.of(round));
    monster.jumpTo(round.monster());
    hints.read(round);
    director.retune(round.tuning().camera());
    MonsterSpec spec = content.all(MonsterSpec.KIND).get(round.monsterId());
    // A monster whose file has gone plays out its round as it was.
    if (spec != null) {
      loader.choose(spec, content);
    }
  }

  /** Cuts to another moment of the round, once that has been shown. */
  public void jumpTo(Round round) {
    effects.clear();
    monster.settle(round);
    hints.settle();
    director.cut();
    if (city != null) {
      city.settle();
    }
  }

  public void keepInView(List<Vec3> fromHero) {
    director.keepInView(fromHero);
  }

  /** Eases to a shot. */
  public void setShot(Shot shot) {
    director.setShot(shot);
    monster.setOnTitle(shot == Shot.TITLE);
  }

  /**
   * Sets the part of the view, in fractions of its size, that menus leave free. The title and
   * result shots frame the city in it.
   */
  public void setFreeArea(Rectangle2D area) {
    director.setFreeArea(area);
  }

  /** Call after every tick. */
  public void onTick(Round round) {
    if (city == null) {
      return;
    }
    monster.onTick(round.monster());
    List<Happening> happenings = round.happenings();
    for (int i = 0; i < happenings.size(); i++) {
      react(happenings.get(i), round, city);
    }
    city.onTick(round);
    hints.read(round);
  }

  /**
   * Call once a frame.
   *
   * @param betweenTicks how far the frame is from the last tick but one to the last, from 0 to 1
   * @param seconds the time that effects advance by; 0 while paused
   */
  public void draw(Round round, double betweenTicks, double seconds) {
    if (city == null) {
      return;
    }
    adoptFigure();
    director.compose(round);
    monster.draw(round, director.titleGrowth(), betweenTicks, seconds);
    director.draw(round, monster, seconds);
    city.drawProps(round, monster, betweenTicks, seconds);
    city.drawBuildings(viewport.lens().eye(), monster, seconds);
    raiseDust(round, city, seconds);
    effects.draw(monster, director.toViewer(), seconds);
    boolean playing = director.shot() == Shot.PLAY && round.outcome() == Outcome.RUNNING;
    hints.draw(round, playing, director.toViewer(), seconds);
    colliders.draw(round);
  }

  /** Turns a stick, with x right and y down the screen, into the world's x and z. */
  public Vec2 toWorld(Vec2 screenStick) {
    return director.toWorld(screenStick);
  }

  /** Finds where a world point is in {@link #node}; false if it is behind the camera. */
  public boolean project(double x, double y, double z, Vector2d pixelOut) {
    return viewport.project(x, y, z, pixelOut);
  }

  public Optional<Point2D> onScreen(Vec3 place) {
    return viewport.lens().onPicture(place, viewport.getLayoutBounds());
  }

  /** Drops the shake and the debris, and keeps the target hints. */
  public void setReducedMotion(boolean reduced) {
    reducedMotion = reduced;
    effects.setDebris(!reduced);
    hints.setStill(reduced);
  }

  public void setShake(boolean enabled) {
    shakeEnabled = enabled;
  }

  /** Outlines the footprint, the solids, and the claw's, grab's and stomp's ranges. */
  public void setShowColliders(boolean shown) {
    colliders.node().setVisible(shown);
  }

  /** Whether the chosen monster is still being prepared. Once it is not, the next draw shows it. */
  public boolean loading() {
    adoptFigure();
    return loader.loading();
  }

  @Override
  public void close() {
    loader.cancel();
    viewport.world().getChildren().clear();
    city = null;
    shown = null;
  }

  private void adoptFigure() {
    Figure figure = loader.take();
    if (figure != null) {
      monster.setFigure(figure);
    }
  }

  private void react(Happening happening, Round round, CityView scene) {
    switch (happening) {
      case Happening.Swiped swipe -> {
        monster.slash();
        effects.swipe(swipe.landed(), round.clawRange());
      }
      case Happening.BuildingHit hit -> {
        BuildingView building = scene.building(hit.plot());
        building.recoil(hit.fromX(), hit.fromZ(), hit.cause() == Happening.Cause.CLAW ? 1 : 1.8);
        effects.hit(building.design(), hit.fromX(), hit.fromZ());
        double heading = Math.atan2(hit.plot().x() - hit.fromX(), hit.plot().z() - hit.fromZ());
        shake(0.11 * Math.sin(heading), 0, 0.11 * Math.cos(heading));
      }
      case Happening.BuildingFell fell -> {
        scene.building(fell.plot()).fall();
        scene.shock(fell.plot().x(), fell.plot().z(), 8);
        effects.collapse(scene.building(fell.plot()).design());
        shake(0, 0.26, 0);
      }
      case Happening.Stomped stomp -> {
        monster.stomp();
        scene.shock(stomp.x(), stomp.z(), 2.2 * stomp.radius());
        effects.stomp(stomp.x(), stomp.z(), stomp.radius());
        shake(0, 0.42, 0);
      }
      case Happening.CarGrabbed grab -> {
        Car car = round.cars().get(grab.car());
        effects.puff(car.x(), 0.3, car.z(), 5);
      }
      case Happening.CarCrashed crash -> {
        double heading = round.cars().get(crash.car()).heading();
        scene.shock(crash.x(), crash.z(), 2 * crash.radius());
        effects.blast(crash.x(), crash.z(), heading, crash.radius());
        shake(0.32 * Math.sin(heading), 0.1, 0.32 * Math.cos(heading));
      }
      case Happening.CarThrown _ -> monster.slash();
      case Happening.StompReady _, Happening.ComboLost _, Happening.Refused _ -> {}
    }
  }

  private void shake(double x, double y, double z) {
    if (shakeEnabled && !reducedMotion) {
      director.shake(x, y, z);
    }
  }

  /** Every sixth plot takes its turn to smoke, if it has been flattened. */
  private void smoulder(Round round, double seconds) {
    sinceTrail += seconds;
    if (sinceTrail >= SMOKE_SECONDS) {
      sinceTrail = 0;
      List<Building> buildings = round.city().buildings();
      smoking = smoking + 6 < buildings.size() ? smoking + 6 : 0;
      if (!buildings.get(smoking).standing()) {
        effects.smoulder(buildings.get(smoking).plot());
      }
    }
  }

  /** Puffs under the monster's feet, and a trail behind each flying car. */
  private void raiseDust(Round round, CityView scene, double seconds) {
    if (reducedMotion) {
      return;
    }
    if (round.outcome() != Outcome.RUNNING) {
      smoulder(round, seconds);
      return;
    }
    if (monster.footfall()) {
      effects.puff(monster.x(), 0.2, monster.z(), 3);
    }
    sinceTrail += seconds;
    if (sinceTrail < TRAIL_SECONDS) {
      return;
    }
    sinceTrail = 0;
    for (int i = 0; i < round.cars().size(); i++) {
      if (round.cars().get(i).state() == Car.State.FLYING) {
        Vector3dc at = scene.car(i).position();
        effects.puff(at.x(), at.y(), at.z(), 1);
      }
    }
  }
}
