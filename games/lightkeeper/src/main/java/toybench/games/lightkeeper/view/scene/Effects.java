package toybench.games.lightkeeper.view.scene;

import toybench.engine.sim.Vec2;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.Hero;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Mover;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Turns what happens in a tick into particles and shake. */
record Effects(Particles particles, Camera camera) {
  static final int GOLD = 0xffffd95a;
  static final int DANGER = 0xffff5a48;
  static final int GLIMMER = 0xff8cffe0;
  private static final int AMBER = 0xffffa838;

  void onTick(Journey journey, Palette palette, Box view) {
    Mood mood = Mood.of(journey.course().level().zone());
    for (Happening happening : journey.happenings()) {
      Vec2 at = new Vec2(happening.x(), happening.y());
      ofMoving(happening.kind(), at, journey.hero(), mood);
      ofFinding(happening.kind(), at, mood);
      ofFighting(happening.kind(), at, palette, mood);
    }
    if (!journey.vitality().out()) {
      trail(journey.hero(), journey.tick(), mood);
    }
    for (Mover mover : journey.course().movers()) {
      if (mover.range().overlaps(view) && mover.strikes(journey.tick())) {
        strike(mover.at(journey.tick()), journey.hero().box(), mood);
      }
    }
  }

  private void ofMoving(Happening.Kind kind, Vec2 at, Hero hero, Mood mood) {
    Vec2 feet = new Vec2(at.x(), hero.box().bottom());
    switch (kind) {
      case JUMPED -> particles.dust(feet, 4, 34, 2, mood.dust());
      case LANDED -> particles.dust(feet, 6, 62, 2.2, mood.dust());
      case WALL_JUMPED -> {
        Vec2 wall = new Vec2(at.x() - hero.facing() * 5, at.y() + 5);
        particles.burst(Particles.Shape.PUFF, wall, 5, 36, 2.2, mood.dust());
      }
      case DASHED -> particles.ring(at, 14, Colours.WHITE);
      case SPRUNG -> particles.burst(Particles.Shape.STAR, at, 6, 70, 2, Colours.WHITE);
      case RECHARGED -> pop(at, 18, GLIMMER);
      case CRUMBLING -> particles.burst(Particles.Shape.CHIP, at, 3, 24, 2, mood.dust());
      case SMASHED -> {
        particles.burst(Particles.Shape.CHIP, at, 8, 110, 4, AMBER);
        particles.burst(Particles.Shape.SPARK, at, 4, 140, 1, GOLD);
        camera.shake(2.5);
      }
      default -> {}
    }
  }

  private void ofFinding(Happening.Kind kind, Vec2 at, Mood mood) {
    switch (kind) {
      case COIN -> {
        particles.add(Particles.Shape.STAR, at, new Vec2(0, -50), 6, Colours.WHITE);
        particles.burst(Particles.Shape.STAR, at, 5, 60, 1.8, GOLD);
      }
      case HEART -> pop(at, 16, 0xffff7a90);
      case SECRET, WON -> {
        pop(at, 44, mood.wisp());
        particles.burst(Particles.Shape.MOTE, at, 22, 80, 1, Colours.WHITE);
      }
      case CHECKPOINT -> {
        Vec2 flame = new Vec2(at.x(), at.y() - Tile.SIZE);
        pop(flame, 26, GOLD);
        particles.burst(Particles.Shape.MOTE, flame, 12, 36, 1, GOLD);
      }
      case DOOR_OPENED -> {
        particles.burst(Particles.Shape.CHIP, at, 10, 90, 3, GOLD);
        camera.shake(1.5);
      }
      case RESPAWNED -> pop(at, 22, GOLD);
      default -> {}
    }
  }

  private void ofFighting(Happening.Kind kind, Vec2 at, Palette palette, Mood mood) {
    switch (kind) {
      case ENEMY_BEATEN -> {
        particles.burst(Particles.Shape.PUFF, at, 7, 62, 4, Colours.WHITE);
        pop(at, 18, GOLD);
        camera.shake(1.6);
      }
      case HURT -> {
        particles.burst(Particles.Shape.SPARK, at, 9, 130, 1, DANGER);
        camera.shake(3);
      }
      case FELL -> {
        particles.burst(Particles.Shape.PUFF, at, 8, 150, 4.5, Colours.opaque(palette.cloak()));
        particles.burst(Particles.Shape.PUFF, at, 8, 90, 3.5, Colours.opaque(palette.scarf()));
        pop(at, 34, Colours.opaque(palette.lantern()));
        camera.shake(3.5);
      }
      case BOSS_WOKE -> camera.shake(4);
      case BOSS_CRASH -> {
        particles.burst(Particles.Shape.CHIP, at, 12, 150, 3, mood.dust());
        camera.shake(4);
      }
      case BOSS_HIT, BOSS_ENRAGED, BOSS_DOWN -> {
        particles.burst(Particles.Shape.SPARK, at, 16, 200, 1, GOLD);
        boolean enraged = kind == Happening.Kind.BOSS_ENRAGED;
        pop(at, enraged ? 80 : 44, enraged ? DANGER : Colours.WHITE);
        camera.shake(enraged ? 5 : 3.5);
      }
      default -> {}
    }
  }

  private void pop(Vec2 at, double radius, int colour) {
    particles.ring(at, radius, colour);
    particles.burst(Particles.Shape.STAR, at, 4 + (int) radius / 6, radius * 5, 3, colour);
  }

  private void trail(Hero hero, int tick, Mood mood) {
    Box box = hero.box();
    if (hero.pose() == Hero.Pose.RUN && tick % 9 == 0) {
      Vec2 heel = new Vec2(box.centreX() - hero.facing() * 3, box.bottom() - 1);
      particles.add(
          Particles.Shape.PUFF, heel, new Vec2(-hero.facing() * 16, -12), 1.7, mood.dust());
    } else if (hero.pose() == Hero.Pose.SLIDE && tick % 5 == 0) {
      Vec2 hand = new Vec2(box.centreX() + hero.facing() * 4, box.y() + 3);
      particles.add(Particles.Shape.PUFF, hand, new Vec2(-hero.facing() * 8, 0), 1.6, mood.dust());
    }
  }

  private void strike(Box press, Box hero, Mood mood) {
    Vec2 foot = new Vec2(press.centreX(), press.bottom() - 1);
    particles.dust(foot, 8, 70 + press.width() * 2, 3, mood.dust());
    particles.burst(Particles.Shape.SPARK, foot, 6, 120, 1, GOLD);
    camera.shake(press.grown(5 * Tile.SIZE).overlaps(hero) ? 1.8 : 0);
  }
}
