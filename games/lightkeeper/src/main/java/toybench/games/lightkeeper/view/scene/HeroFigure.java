package toybench.games.lightkeeper.view.scene;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import toybench.engine.sim.Outcome;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The hero: its animation, its squash and stretch, its after-images and its lantern. */
final class HeroFigure {
  private static final double GHOST_SECONDS = 0.24;
  private static final double HURT_SECONDS = 0.3;
  private static final int SPENT_SCARF = 0x565a6c;
  private static final int LONGEST_DROP = 5 * Tile.SIZE;

  /** An after-image of a dash. */
  private static final class Ghost {
    private int centreX;
    private int bottom;
    private boolean mirrored;
    private double left;
  }

  private final Sprites sprites;
  private final Ghost[] ghosts = new Ghost[8];
  private int nextGhost;
  private Palette palette = Palette.DEFAULT;
  private Hero.Pose pose = Hero.Pose.IDLE;
  private double inPose;
  private double stretch = 1;
  private double hurtLeft;
  private double sinceWon;

  HeroFigure(Sprites sprites) {
    this.sprites = sprites;
    Arrays.setAll(ghosts, _ -> new Ghost());
  }

  Palette palette() {
    return palette;
  }

  void setPalette(Palette palette) {
    this.palette = palette;
  }

  void reset() {
    stretch = 1;
    hurtLeft = 0;
    for (Ghost ghost : ghosts) {
      ghost.left = 0;
    }
  }

  void onTick(Journey journey) {
    for (Happening happening : journey.happenings()) {
      switch (happening.kind()) {
        case JUMPED, WALL_JUMPED, ENEMY_BEATEN -> stretch = 1.25;
        case SPRUNG, RESPAWNED -> stretch = 1.45;
        case LANDED, DASHED -> stretch = 0.76;
        case HURT -> hurtLeft = HURT_SECONDS;
        default -> {}
      }
    }
    Hero hero = journey.hero();
    if (hero.dashing() && journey.tick() % 3 == 0 && !hero.before().equals(hero.box())) {
      Ghost ghost = ghosts[nextGhost];
      nextGhost = (nextGhost + 1) % ghosts.length;
      ghost.centreX = hero.before().centreX();
      ghost.bottom = hero.before().bottom();
      ghost.mirrored = hero.facing() < 0;
      ghost.left = GHOST_SECONDS;
    }
  }

  void advance(Journey journey, double seconds) {
    inPose = journey.hero().pose() == pose ? inPose + seconds : 0;
    pose = journey.hero().pose();
    stretch = 1 + (stretch - 1) * Math.exp(-13 * seconds);
    hurtLeft -= seconds;
    sinceWon = journey.outcome() == Outcome.WON ? sinceWon + seconds : 0;
    for (Ghost ghost : ghosts) {
      ghost.left -= seconds;
    }
  }

  void shine(LightMap light, Moment now) {
    Box box = now.hero();
    Mood mood = Mood.of(now.zone());
    // Mostly flame, so that a dark lantern is no handicap in the cave.
    int colour = Colours.mixed(palette.lantern(), 0xffb468, 0.6);
    double radius = mood.lantern() + (now.calm() ? 0 : now.bob(5, 0, 1.4));
    double strength = mood.lamps() * (now.journey().vitality().out() ? 0.5 : 1);
    light.lamp(box.centreX(), box.y() + 6 + dropped(now), radius, colour, strength);
  }

  void draw(Brush brush, Moment now) {
    Raster dash = sprites.hero("dash", palette).getFirst();
    for (Ghost ghost : ghosts) {
      if (ghost.left > 0) {
        double left = ghost.left / GHOST_SECONDS;
        int colour = Colours.faded(Colours.mixed(palette.scarf(), Colours.WHITE, left * 0.7), left);
        brush.silhouette(dash, ghost.centreX, ghost.bottom, ghost.mirrored, colour);
      }
    }
    Journey journey = now.journey();
    if (journey.vitality().out()) {
      return;
    }
    Box box = now.hero();
    boolean mirrored = journey.hero().facing() < 0;
    if (journey.outcome() == Outcome.WON) {
      Raster cheer = Sprites.looped(sprites.hero("cheer", palette), sinceWon * 7);
      brush.standing(cheer, box.centreX(), box.bottom() + dropped(now), mirrored);
      return;
    }
    Raster sprite = sprite(journey.hero());
    brush.stretched(sprite, box.centreX(), box.bottom(), mirrored, stretch);
    if (journey.vitality().invulnerable() && now.blink(7) && Math.abs(stretch - 1) < 0.06) {
      int pale = Colours.faded(Colours.WHITE, now.calm() ? 0.4 : 0.7);
      brush.silhouette(sprite, box.centreX(), box.bottom(), mirrored, pale);
    }
  }

  private Raster sprite(Hero hero) {
    Palette worn = hero.dashCharge() == 0 && !hero.dashing() ? spent() : palette;
    if (hurtLeft > 0 && !hero.dashing()) {
      return Sprites.looped(sprites.hero("hurt", worn), inPose * 10);
    }
    return posed(sprites, worn, pose, inPose);
  }

  /** The frame that is due after some seconds in a pose. */
  static Raster posed(Sprites sprites, Palette worn, Hero.Pose pose, double inPose) {
    List<Raster> strip = sprites.hero(pose.name().toLowerCase(Locale.ROOT), worn);
    return switch (pose) {
      case IDLE -> Sprites.looped(strip, inPose * 5);
      case RUN -> Sprites.looped(strip, inPose * strip.size() * 2.2);
      case JUMP, FALL, SLIDE, DASH -> Sprites.looped(strip, inPose * 11);
    };
  }

  private Palette spent() {
    int scarf = Colours.mixed(palette.scarf(), SPENT_SCARF, 0.8) & 0xffffff;
    return new Palette(palette.cloak(), scarf, palette.skin(), palette.boots(), palette.lantern());
  }

  /**
   * The rules stop at the win, perhaps in mid-jump, so the picture alone comes down to the floor.
   */
  private int dropped(Moment now) {
    Box box = now.hero();
    int floor = (now.course().goal().y() + 1) * Tile.SIZE;
    int fallen = (int) Math.min(LONGEST_DROP, 500 * sinceWon * sinceWon);
    int drop = 0;
    while (drop < fallen
        && box.bottom() + drop < floor
        && !now.journey().terrain().walled(box.x(), box.bottom() + drop, box.width(), 1)) {
      drop++;
    }
    return drop;
  }
}
