package toybench.games.lightkeeper.view.scene;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/**
 * Draws a journey, frame by frame. The back and the ground are lit as two layers; whatever can be
 * taken or can hurt keeps its own colours, so that it shows in the dark.
 */
public final class Stage {
  public static final int WIDTH = 426;
  public static final int HEIGHT = 240;

  private final Raster frame = new Raster(WIDTH, HEIGHT);
  private final Raster ground = new Raster(WIDTH, HEIGHT);
  private final LightMap light = new LightMap();
  private final Occluders occluders = new Occluders();
  private final Camera camera = new Camera();
  private final Particles particles = new Particles();
  private final Effects effects = new Effects(particles, camera);
  private final Wipe wipe = new Wipe();
  private final HeroFigure hero;
  private final BossFigure boss;
  private final Critters critters;
  private final Pickups pickups;
  private final Landmarks landmarks;
  private final Doors doors;
  private @Nullable Journey shown;
  private @Nullable Scenery scenery;
  private Box view = new Box(0, 0, WIDTH, HEIGHT);
  private double clock;
  private double toured;
  private boolean reducedMotion;
  private boolean shake = true;
  private boolean showColliders;
  private boolean touring;

  public Stage(Sprites sprites) {
    hero = new HeroFigure(sprites);
    boss = new BossFigure(sprites, particles, camera);
    critters = new Critters(sprites);
    pickups = new Pickups(sprites);
    landmarks = new Landmarks(sprites, particles);
    doors = new Doors(sprites);
  }

  /** One picture of a level as it starts, in plain light, on the colours of its sky. */
  public static Raster wholeLevel(Course course) {
    Stage stage = new Stage(new Sprites());
    Moment now = new Moment(new Journey(course), 0, 1, 0, true);
    Scenery scenery = stage.prepare(now.journey());
    Raster whole = new Raster(course.map().columns() * Tile.SIZE, course.map().rows() * Tile.SIZE);
    scenery.drawBackdrop(new Brush(stage.frame, 0, Math.max(0, whole.height() - HEIGHT) / 2), now);
    for (int y = 0; y < whole.height(); y++) {
      int average = 0;
      for (int sample = 0; sample < WIDTH / 8; sample++) {
        int colour = stage.frame.get(sample * 8, y * HEIGHT / whole.height());
        average = Colours.mixed(average, colour, 1.0 / (sample + 1));
      }
      whole.fill(0, y, whole.width(), 1, average);
    }
    Brush brush = new Brush(whole, 0, 0);
    scenery.drawBackWalls(brush);
    stage.landmarks.drawLit(brush, now);
    stage.drawGlowing(brush, now);

    scenery.drawGround(brush, now);
    stage.drawPlay(brush, now);
    return whole;
  }

  /** The camera cuts to a new journey. The same one, retuned or not, carries on. */
  public void show(Journey journey) {
    prepare(journey);
  }

  public void keepInView(List<Vec3> fromHero) {
    camera.keepInView(fromHero);
  }

  public void setPalette(Palette palette) {
    hero.setPalette(palette);
  }

  /** No shake, no flashes, and a fade for a wipe. */
  public void setReducedMotion(boolean reducedMotion) {
    this.reducedMotion = reducedMotion;
  }

  public void setShake(boolean shake) {
    this.shake = shake;
  }

  public void setShowColliders(boolean showColliders) {
    this.showColliders = showColliders;
  }

  /** For behind the menus: no hero, and the camera drifts along the level. It needs no ticks. */
  public void setTouring(boolean touring) {
    if (touring != this.touring) {
      toured = 0;
      camera.cut();
    }
    this.touring = touring;
  }

  /** After each step of the journey. */
  public void onTick(Journey journey) {
    prepare(journey);
    if (touring) {
      return;
    }
    effects.onTick(journey, hero.palette(), view);
    hero.onTick(journey);
    boss.onTick(journey);
    pickups.onTick(journey);
    doors.onTick(journey);
    if (journey.happenings().stream().anyMatch(each -> each.kind() == Happening.Kind.RESPAWNED)) {
      camera.cut();
    }
  }

  /**
   * The picture is drawn over by the next call.
   *
   * @param betweenTicks from 0 at the tick before to 1 at the latest
   * @param seconds since the last frame, and 0 while paused
   */
  public Raster draw(Journey journey, double betweenTicks, double seconds) {
    Scenery current = prepare(journey);
    clock += seconds;
    toured += seconds;
    double ticks = toured * Ticks.PER_SECOND;
    boolean won = journey.outcome() == Outcome.WON;
    Moment now =
        touring
            ? new Moment(journey, (int) ticks + 1, ticks % 1, clock, reducedMotion)
            : new Moment(
                journey,
                journey.tick(),
                won ? 1 : Math.clamp(betweenTicks, 0, 1),
                clock,
                reducedMotion);
    advance(now, seconds);
    aim(current, now, seconds);
    shine(current, now);
    paint(current, now);
    return frame;
  }

  /** The part of the level that the last frame showed. */
  public Box view() {
    return view;
  }

  private Scenery prepare(Journey journey) {
    if (!journey.equals(shown)) {
      shown = journey;
      toured = 0;
      camera.cut();
      particles.clear();
      wipe.reset();
      hero.reset();
      pickups.reset();
      boss.reset(journey);
      doors.reset(journey);
    }
    if (scenery == null || !scenery.suits(journey.course())) {
      scenery = new Scenery(journey.course(), scenery);
    }
    return scenery;
  }

  private void advance(Moment now, double seconds) {
    particles.advance(seconds);
    hero.advance(now.journey(), seconds);
    boss.advance(now, seconds);
    pickups.advance(seconds);
    landmarks.advance(now, seconds);
    doors.advance(now.journey(), seconds);
    wipe.advance(now.journey(), seconds);
  }

  private void aim(Scenery current, Moment now, double seconds) {
    Course.Lair lair = now.course().lair();
    if (touring) {
      Vec2 at = current.tour(now.course()).at(toured);
      camera.drift(now.map(), at.x(), at.y(), seconds);
    } else if (now.journey().outcome() == Outcome.WON) {
      camera.follow(now, Box.ofTiles(now.course().goal(), 1, 1).grown(2 * Tile.SIZE), seconds);
    } else {
      boolean framed = now.journey().fighting() || boss.watched(now);
      camera.follow(now, framed && lair != null ? lair.box() : null, seconds);
    }
    view = camera.view(now, shake && !reducedMotion);
  }

  private void shine(Scenery current, Moment now) {
    occluders.survey(now, view);
    light.begin(view, occluders);
    current.weather().shine(light, now, view);
    Lamps.shine(light, now);
    Traps.shine(light, now);
    landmarks.shine(light, now);
    pickups.shine(light, now);
    critters.shine(light, now, view);
    boss.shine(light, now);
    if (!reducedMotion) {
      particles.shine(light, Mood.of(now.zone()).lamps() * 0.7);
    }
    if (!touring) {
      hero.shine(light, now);
    }
  }

  private void paint(Scenery current, Moment now) {
    Mood mood = Mood.of(now.zone());
    Weather weather = current.weather();
    Brush brush = new Brush(frame, view.x(), view.y());
    current.drawBackdrop(brush, now);
    weather.drawFar(brush, now);
    double flash = weather.flash(now);
    if (flash > 0) {
      frame.fill(0, 0, WIDTH, HEIGHT, Colours.faded(0xe8e4ff, flash * 0.28));
    }
    current.drawBackWalls(brush);
    landmarks.drawLit(brush, now);
    Arrays.fill(ground.pixels().argb(), 0);
    current.drawGround(new Brush(ground, view.x(), view.y()), now);
    light.lightBehind(
        frame, ground, Colours.mixed(mood.behind(), Colours.WHITE, flash), mood.haze());
    drawGlowing(brush, now);
    current.pickOutHazards(light, view);
    light.lay(ground, frame, Colours.mixed(mood.ground(), Colours.WHITE, flash), mood.haze() / 4);

    weather.drawNear(brush, now);
    drawPlay(brush, now);
    if (!touring) {
      wipe.draw(brush, now);
    }
    if (showColliders) {
      Colliders.draw(brush, now);
    }
  }

  /** These lie behind the tiles, so that a false wall can hide them. */
  private void drawGlowing(Brush brush, Moment now) {
    Lamps.draw(brush, now);
    landmarks.drawGlowing(brush, now);
    pickups.draw(brush, now);
    doors.draw(brush, now);
  }

  private void drawPlay(Brush brush, Moment now) {
    Winds.draw(brush, now);
    Traps.draw(brush, now);
    doors.drawPrices(brush, now);
    critters.draw(brush, now);
    boss.draw(brush, now);
    particles.draw(brush);
    if (!touring) {
      hero.draw(brush, now);
    }
  }
}
