package toybench.games.lightkeeper.view.scene;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.course.Cycle;
import toybench.games.lightkeeper.rules.spec.BossSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The boss, what it lets loose, and its end. */
final class BossFigure {
  private static final double FLASH_SECONDS = 0.22;

  /** It shudders and bursts for this long, and then dissolves. */
  private static final double THROES_SECONDS = 1.5;

  private static final double DISSOLVE_SECONDS = 0.9;
  private static final int LONGEST_STEP = 2 * Tile.SIZE;

  private final Sprites sprites;
  private final Particles particles;
  private final Camera camera;
  private final Threats threats;
  private @Nullable Box before;
  private @Nullable Box latest;
  private double flashLeft;
  private double sinceDown;

  BossFigure(Sprites sprites, Particles particles, Camera camera) {
    this.sprites = sprites;
    this.particles = particles;
    this.camera = camera;
    threats = new Threats(sprites);
  }

  void reset(Journey journey) {
    before = null;
    latest = null;
    flashLeft = 0;
    sinceDown = journey.cageOpen() ? THROES_SECONDS + DISSOLVE_SECONDS : 0;
  }

  /** Whether the hero has stayed to see its end, so that the camera should too. */
  boolean watched(Moment now) {
    Course.Lair lair = now.course().lair();
    return dying()
        && lair != null
        && lair.box().overlaps(now.hero())
        && latest != null
        && latest.grown(10 * Tile.SIZE).overlaps(now.hero());
  }

  private boolean dying() {
    return sinceDown > 0 && sinceDown < THROES_SECONDS + DISSOLVE_SECONDS;
  }

  void onTick(Journey journey) {
    Boss boss = journey.boss();
    before = latest;
    latest = boss == null ? null : boss.box();
    threats.onTick(boss == null ? List.of() : boss.threats());
    for (Happening happening : journey.happenings()) {
      switch (happening.kind()) {
        case BOSS_HIT, BOSS_ENRAGED, BOSS_DOWN -> flashLeft = FLASH_SECONDS;
        default -> {}
      }
    }
  }

  void advance(Moment now, double seconds) {
    flashLeft -= seconds;
    Boss boss = now.journey().boss();
    double earlier = sinceDown;
    sinceDown = now.journey().cageOpen() ? sinceDown + seconds : 0;
    if (boss == null || earlier >= THROES_SECONDS) {
      return;
    }
    Box box = boss.box();
    int wisp = Mood.of(now.zone()).wisp();
    if (sinceDown >= THROES_SECONDS) {
      Vec2 middle = new Vec2(box.centreX(), box.centreY());
      particles.ring(middle, 130, Colours.WHITE);
      particles.ring(middle, 70, wisp);
      particles.burst(Particles.Shape.STAR, middle, 24, 380, 5, Effects.GOLD);
      particles.burst(Particles.Shape.MOTE, middle, 60, 120, 1, wisp);
      camera.shake(6);
    } else if ((int) (sinceDown * 8) > (int) (earlier * 8)) {
      Vec2 at =
          new Vec2(
              box.centreX() + particles.within(box.width() * 0.6),
              box.centreY() + particles.within(box.height() * 0.6));
      particles.burst(Particles.Shape.PUFF, at, 6, 60, 5, 0xfffff0c0);
      particles.burst(Particles.Shape.SPARK, at, 5, 150, 1, Effects.GOLD);
      camera.shake(2.2);
    }
  }

  void shine(LightMap light, Moment now) {
    Boss boss = now.journey().boss();
    if (boss == null || (boss.defeated() && !dying())) {
      return;
    }
    Mood mood = Mood.of(now.zone());
    int colour = boss.pose() == Boss.Pose.WINDUP ? 0xff6048 : dying() ? 0xfff0c0 : 0xb8a8e0;
    light.lamp(boss.box().centreX(), boss.box().centreY(), 84, colour, mood.lamps() * 0.7);
    if (!boss.defeated()) {
      Threats.shine(light, boss.threats(), mood);
    }
  }

  void draw(Brush brush, Moment now) {
    Boss boss = now.journey().boss();
    Course.Lair lair = now.course().lair();
    if (boss == null || lair == null || (boss.defeated() && !dying())) {
      return;
    }
    Box box = boss.box();
    if (before != null && box.equals(latest) && before.grown(LONGEST_STEP).overlaps(box)) {
      box = now.blend(before, box);
    }
    Raster sprite = sprite(now, boss, lair.spec().style());
    boolean flies =
        lair.spec().style() == BossSpec.Style.MOTH || lair.spec().style() == BossSpec.Style.STORM;
    int bottom = flies ? box.centreY() + sprite.height() / 2 : box.bottom();
    boolean trembling = !now.calm() && (boss.pose() == Boss.Pose.WINDUP || boss.defeated());
    int x = box.centreX() + (trembling ? now.bob(60, 0, 1) : 0);
    boolean mirrored = boss.facing() < 0;
    gale(brush, now, boss, lair);
    if (boss.defeated()) {
      rays(brush, box);
      brush.dissolved(
          sprite, x, bottom, mirrored, 1 - (sinceDown - THROES_SECONDS) / DISSOLVE_SECONDS);
    } else {
      brush.standing(sprite, x, bottom, mirrored);
      threats.draw(brush, now, boss.threats());
    }
    double white =
        Math.max(
            flashLeft / FLASH_SECONDS * 1.5,
            sinceDown < THROES_SECONDS ? sinceDown / THROES_SECONDS * 0.8 : 0);
    if (white > 0) {
      brush.silhouette(
          sprite,
          x,
          bottom,
          mirrored,
          Colours.faded(Colours.WHITE, now.calm() ? white * 0.3 : white));
    }
  }

  private Raster sprite(Moment now, Boss boss, BossSpec.Style style) {
    List<Raster> strip =
        sprites.frames("boss-" + style + "-" + boss.pose().name().toLowerCase(Locale.ROOT));
    if (boss.defeated()) {
      return Sprites.once(strip, sinceDown * 5);
    }
    return Sprites.looped(strip, now.clock() * (boss.pose() == Boss.Pose.ATTACK ? 12 : 7));
  }

  /** In the second half of its fight, the storm blows the way it faces while it calls lightning. */
  private static void gale(Brush brush, Moment now, Boss boss, Course.Lair lair) {
    if (lair.spec().style() == BossSpec.Style.STORM
        && boss.pose() == Boss.Pose.WINDUP
        && boss.enraged(lair)) {
      Winds.draw(brush, now, new Course.Wind(lair.box(), boss.facing(), 0, new Cycle(0, 1, 0)));
    }
  }

  /** The light that it has held breaks out, ray after ray. */
  private void rays(Brush brush, Box box) {
    for (int ray = 0; ray < sinceDown * 6 && sinceDown < THROES_SECONDS; ray++) {
      double angle = ray * 2.4 + sinceDown * 0.4;
      double length = Math.min(110, (sinceDown * 6 - ray) * 60);
      for (double along = 8; along < length; along += 1 + along * 0.02) {
        int x = box.centreX() + (int) Math.round(Math.cos(angle) * along);
        int y = box.centreY() + (int) Math.round(Math.sin(angle) * along);
        brush.disc(
            x, y, along * 0.07, Colours.faded(0xfff4c8, 0.6 * Math.pow(1 - along / length, 1.5)));
      }
    }
  }
}
