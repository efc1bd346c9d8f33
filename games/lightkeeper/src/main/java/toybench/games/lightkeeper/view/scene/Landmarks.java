package toybench.games.lightkeeper.view.scene;

import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The signs, the checkpoints, and the cage with its being of light. */
final class Landmarks {
  private static final int WISP_HEIGHT = 18;
  private static final double FLIGHT_SECONDS = 1.2;
  private static final double MOTES_A_SECOND = 30;
  private static final double BURSTS_A_SECOND = 2;

  private final Sprites sprites;
  private final Particles particles;
  private double sinceOpen;
  private double sinceWon;

  Landmarks(Sprites sprites, Particles particles) {
    this.sprites = sprites;
    this.particles = particles;
  }

  void advance(Moment now, double seconds) {
    boolean near =
        Box.ofTiles(now.course().goal(), 1, 1).grown(Stage.WIDTH / 3).overlaps(now.hero());
    // Its door waits to swing until somebody is there to see it.
    sinceOpen = now.journey().cageOpen() ? sinceOpen + (near ? seconds : 0) : 0;
    double before = sinceWon;
    sinceWon = now.journey().outcome() == Outcome.WON ? sinceWon + seconds : 0;
    int colour = Mood.of(now.zone()).wisp();
    if ((int) (sinceWon * MOTES_A_SECOND) > (int) (before * MOTES_A_SECOND)) {
      Vec2 speed = new Vec2(particles.within(16), 24 + particles.within(16));
      particles.add(Particles.Shape.MOTE, wisp(now), speed, 1, colour);
    }
    if ((int) (sinceWon * BURSTS_A_SECOND) > (int) (before * BURSTS_A_SECOND)) {
      Vec2 wisp = wisp(now);
      Vec2 at = new Vec2(wisp.x() + particles.within(80), wisp.y() - 16 + particles.within(24));
      particles.ring(at, 26, Colours.WHITE);
      particles.burst(Particles.Shape.STAR, at, 10, 120, 4.5, colour);
      particles.burst(Particles.Shape.SPARK, at, 12, 90, 1, Effects.GOLD);
      particles.burst(Particles.Shape.MOTE, at, 8, 40, 1, Effects.GOLD);
    }
  }

  void shine(LightMap light, Moment now) {
    Mood mood = Mood.of(now.zone());
    for (LevelSpec.Point place : now.map().placesOf(Tile.CHECKPOINT)) {
      Box box = Box.ofTiles(place, 1, 1);
      boolean lit = place.equals(now.journey().vitality().checkpoint());
      light.lamp(
          box.centreX(),
          box.y() - 6,
          lit ? 72 : 34,
          lit ? 0xffc070 : 0x90a8e0,
          mood.lamps() * (lit ? 1 : 0.6));
    }
    Vec2 wisp = wisp(now);
    double freed = Math.min(1, sinceWon / 2);
    int colour = Colours.mixed(mood.wisp(), Colours.WHITE, 0.3);
    light.lamp((int) wisp.x(), (int) wisp.y(), 66 + 130 * freed, colour, mood.lamps());
  }

  /** What stands behind the play, and takes the light. */
  void drawLit(Brush brush, Moment now) {
    for (LevelSpec.Sign sign : LevelSpec.listed(now.course().level().signs())) {
      stand(brush, sprites.looped("sign", now.clock() * 4), sign.at());
    }
  }

  /** What glows by itself. */
  void drawGlowing(Brush brush, Moment now) {
    for (LevelSpec.Point place : now.map().placesOf(Tile.CHECKPOINT)) {
      boolean lit = place.equals(now.journey().vitality().checkpoint());
      drawCheckpoint(brush, now, place, lit);
    }
    drawCage(brush, now, now.course().goal(), now.journey().cageOpen());
  }

  void drawCheckpoint(Brush brush, Moment now, LevelSpec.Point place, boolean lit) {
    stand(brush, sprites.looped(lit ? "checkpoint-on" : "checkpoint-off", now.clock() * 9), place);
  }

  void drawCage(Brush brush, Moment now, LevelSpec.Point goal, boolean open) {
    Raster cage = Sprites.once(sprites.frames(open ? "cage-open" : "cage-shut"), sinceOpen * 3);
    if (open) {
      stand(brush, cage, goal);
    }
    Vec2 wisp = wisp(now, goal);
    int x = (int) Math.round(wisp.x());
    int y = (int) Math.round(wisp.y());
    int halo = Colours.faded(Mood.of(now.zone()).wisp(), 0.16);
    brush.disc(x, y, 11 + now.bob(3, 0, 1), halo);
    brush.disc(x, y, 8, halo);
    brush.centred(sprites.looped("wisp-" + now.zone(), now.clock() * 8), x, y, false);
    if (!open) {
      stand(brush, cage, goal);
    }
  }

  private Vec2 wisp(Moment now) {
    return wisp(now, now.course().goal());
  }

  /** In its cage or, after the win, rising into a figure of eight above it. */
  private Vec2 wisp(Moment now, LevelSpec.Point goal) {
    Box tile = Box.ofTiles(goal, 1, 1);
    double share = Math.min(1, sinceWon / FLIGHT_SECONDS);
    double free = share * share * (3 - 2 * share);
    return new Vec2(
        tile.centreX() + free * 38 * Math.sin(sinceWon * 2),
        tile.bottom()
            - WISP_HEIGHT
            + now.bob(2.4, 0, 2)
            - free * (46 + 11 * Math.sin(sinceWon * 4)));
  }

  private static void stand(Brush brush, Raster sprite, LevelSpec.Point place) {
    Box tile = Box.ofTiles(place, 1, 1);
    brush.standing(sprite, tile.centreX(), tile.bottom(), false);
  }
}
