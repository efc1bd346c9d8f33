package toybench.games.mousehouse.view.world;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.DepthTest;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import toybench.engine.model.kit.Timing;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.mouse.Happening;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.view.props.Props;
import toybench.games.mousehouse.view.world.camera.Director;
import toybench.games.mousehouse.view.world.camera.Director.Shot;
import toybench.ui.game.Comfort;
import toybench.ui.game.GameHost;
import toybench.ui.three.Easing;
import toybench.ui.three.LightRig;
import toybench.ui.three.Rgb;
import toybench.ui.three.Unlit;
import toybench.ui.three.Viewport;

/** A race as it is seen. Use it on the JavaFX thread. */
public final class World implements AutoCloseable {
  private final GameHost host;
  private final Viewport viewport = new Viewport(Rgb.colour(Props.SKY));
  private final Director director = new Director();
  private final Props props = new Props();
  private final Scenery scenery;
  private final Fixtures fixtures = new Fixtures(props);
  private final MouseView player = new MouseView(MouseModels.player());
  private final GhostViews ghosts = new GhostViews();
  private final Blob blob = new Blob();
  private final Signs signs = new Signs();
  private final Effects effects = new Effects();
  private final Colliders colliders = new Colliders();
  private final Group outlines;
  private @Nullable Race shown;
  private @Nullable CourseSpec course;
  private @Nullable Vec3 landing;
  private double sinceEnd;

  public World(GameHost host) {
    this.host = host;
    LightRig lights = Daylight.over(fixtures.cheeses(), ghosts.node(), signs.lit());
    Unlit unlit = new Unlit(lights);
    scenery = new Scenery(props, lights, unlit);
    Group solid = new Group(fixtures.node(), signs.lit());
    solid.getChildren().addAll(effects.lit());
    solid.getChildren().addAll(scenery.nodes());
    Group marks = unlit.group(effects.glowing());
    marks.getChildren().addAll(signs.glowing());
    marks.getChildren().addAll(blob.nodes());
    outlines = unlit.group(colliders.node());
    outlines.setDepthTest(DepthTest.DISABLE);
    outlines.setVisible(false);
    // JavaFX does not sort: what is see-through has to come after what is seen through it.
    viewport
        .world()
        .getChildren()
        .addAll(lights, solid, player.node(), marks, ghosts.node(), outlines);
    viewport.lens().setClip(0.15, 900);
  }

  public Region node() {
    return viewport;
  }

  /** Shows a race in whatever state it is in. Only what has changed is rebuilt. */
  public void show(Race race) {
    CourseSpec spec = race.course().spec();
    if (!spec.equals(course)) {
      course = spec;
      scenery.show(spec);
      fixtures.show(spec);
    }
    if (!race.equals(shown)) {
      shown = race;
      sinceEnd = 0;
      player.jumpTo(race.mouse());
      ghosts.jumpTo(race);
      fixtures.settle();
      effects.clear();
      director.cut();
    }
    findLanding(race);
  }

  /** Cuts to another moment of the race, once that has been shown. */
  public void jumpTo(Race race) {
    player.settle(race.mouse());
    ghosts.settle(race);
    signs.cutTo(landing);
    director.cutToRun();
  }

  public void keepInView(List<Vec3> fromHero) {
    director.keepInView(fromHero);
  }

  public void enterTitle() {
    director.setShot(Shot.TITLE);
  }

  public void enterPlay() {
    director.setShot(Shot.PLAY);
    if (shown != null) {
      player.jumpTo(shown.mouse());
    }
  }

  public void enterResult() {
    director.setShot(Shot.RESULT);
  }

  /** Call it after every tick. */
  public void onTick(Race race) {
    // A race that is over keeps its mice as they were, with what last happened to them.
    if (race.outcome() != Outcome.RUNNING && race.happenings().isEmpty()) {
      return;
    }
    if (!race.course().spec().equals(course)) {
      show(race);
    }
    honourComfort();
    player.onTick(race.mouse());
    ghosts.onTick(race);
    List<Happening> happenings = race.happenings();
    for (int index = 0; index < happenings.size(); index++) {
      react(happenings.get(index), race);
    }
    if (race.mouse().body().grounded()) {
      findLanding(race);
    }
  }

  /**
   * Call it once a frame.
   *
   * @param betweenTicks how far the frame is from the last tick but one to the last, from 0 to 1
   * @param seconds the time that motion advances by; 0 while paused
   */
  public void draw(Race race, double betweenTicks, double seconds) {
    if (shown == null) {
      return;
    }
    boolean over = race.outcome() != Outcome.RUNNING;
    boolean playing = director.shot() == Shot.PLAY && !over;
    double between = over ? 1 : betweenTicks;
    honourComfort();
    player.move(between);
    Vector3d feet = player.feet();
    if (over) {
      sinceEnd += seconds;
      settle(feet, race);
    }
    Vector3dc eye = aimCamera(race, feet, between, seconds);
    if (!playing) {
      player.face(eye, director.shot() == Shot.TITLE);
    }
    // Where there is no room at all, the camera looks through the mouse.
    player.setOpacity(Easing.mix(0.25, 1, Timing.ease(eye.distance(feet), 1, 2)));
    player.draw(race.mouse(), !playing, seconds);
    blob.draw(feet, race.course().furniture(), eye);
    ghosts.node().setVisible(playing);
    if (playing) {
      ghosts.draw(race, feet, eye, between, seconds);
    }
    fixtures.draw(race, feet, eye, between, seconds);
    effects.draw(race.mouse(), feet, !playing, seconds);
    signs.advance(host.comfort().reducedMotion() ? 0 : seconds);
    signs.mark(playing ? landing : null, feet, eye, seconds);
    signs.shine(race.outcome() == Outcome.WON ? null : race.course().goal(), eye);
    if (outlines.isVisible()) {
      colliders.draw(race, eye);
    }
  }

  /** Turns the view by some degrees, as dragging right and down does. */
  public void orbit(double yawDegrees, double pitchDegrees) {
    director.orbit(yawDegrees, pitchDegrees);
  }

  /** Turns a stick, with x right and y down the screen, into the room's X and Z. */
  public Vec2 toRoom(Vec2 screenStick) {
    return director.toRoom(screenStick);
  }

  public Optional<Point2D> onScreen(Vec3 place) {
    return viewport.lens().onPicture(place, viewport.getLayoutBounds());
  }

  public void setShowColliders(boolean wanted) {
    outlines.setVisible(wanted);
  }

  /** A course is ready as soon as {@link #show} returns. */
  public boolean loading() {
    return shown == null;
  }

  @Override
  public void close() {
    viewport.world().getChildren().clear();
    shown = null;
  }

  private void honourComfort() {
    Comfort comfort = host.comfort();
    director.setComfort(comfort.reducedMotion(), comfort.shake());
    effects.setCalm(comfort.reducedMotion());
  }

  private Vector3dc aimCamera(Race race, Vector3dc feet, double betweenTicks, double seconds) {
    if (viewport.getWidth() > 0 && viewport.getHeight() > 0) {
      director.setAspect(viewport.getWidth() / viewport.getHeight());
    }
    director.advance(race, feet, betweenTicks, seconds);
    Vector3d eye = director.view().eye();
    Vector3d target = director.view().target();
    viewport.lens().setFieldOfView(director.view().fieldOfView());
    viewport.lens().lookAt(eye.x, eye.y, eye.z, target.x, target.y, target.z);
    return eye;
  }

  /** The rules stop at the finish, which may be in mid-air, so the mouse comes down here. */
  private void settle(Vector3d feet, Race race) {
    double ground = race.course().furniture().groundBelow(feet.x, feet.y, feet.z);
    double fallen = race.course().tuning().mouse().gravity() * sinceEnd * sinceEnd / 2;
    feet.y = Math.max(ground, feet.y - fallen);
  }

  private void findLanding(Race race) {
    List<Vec3> way = race.ghosts().wayOn(race.mouse(), 1);
    landing = way.isEmpty() ? null : way.getFirst();
    director.setLanding(landing);
  }

  private void react(Happening happening, Race race) {
    director.react(happening);
    effects.react(happening, race.mouse().body(), race.course());
    switch (happening) {
      case Happening.Toasted(int piece) -> {
        setOff(piece, 0.6, 0.2);
        findLanding(race);
      }
      case Happening.Trapped(int piece) -> setOff(piece, 1, 0.35);
      case Happening.Checked(int piece) -> setOff(piece, 0.3, 0.12);
      case Happening.Ate(int piece) -> setOff(piece, 0.15, 0.05);
      case Happening.Finished _ ->
          setOff(Objects.requireNonNull(race.course().goal()).piece(), 0.7, 0.5);
      case Happening.Knocked _ -> host.rumble(0.8, 0.25);
      case Happening.Landed(double drop) when drop >= Director.LONG_FALL -> host.rumble(0.5, 0.15);
      case Happening.Landed _, Happening.Jumped _, Happening.Returned _ -> {}
    }
  }

  private void setOff(int piece, double rumble, double seconds) {
    fixtures.setOff(piece);
    host.rumble(rumble, seconds);
  }
}
