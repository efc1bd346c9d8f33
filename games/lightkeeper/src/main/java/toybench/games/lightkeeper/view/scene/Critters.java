package toybench.games.lightkeeper.view.scene;

import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Critter;
import toybench.games.lightkeeper.rules.course.TileMap;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.games.lightkeeper.rules.spec.Tile;
import toybench.ui.pixel.Raster;

/** The patrolling enemies, and their shots. */
record Critters(Sprites sprites) {
  private static final int THREAD = 0xb0d8dcf0;
  private static final int RIM = 0x90fff0d8;
  static final int LONGEST_THREAD = 20;
  private static final int SHOT_GLOW = 0xff9040;

  void shine(LightMap light, Moment now, Box view) {
    List<Critter> critters = now.course().critters();
    for (int i = 0; i < critters.size(); i++) {
      if (critters.get(i).range().overlaps(view) && !now.journey().isBeaten(i)) {
        for (Box shot : critters.get(i).shots(now.tick())) {
          light.lamp(shot.centreX(), shot.centreY(), 22, SHOT_GLOW, 0.6);
        }
      }
    }
  }

  void draw(Brush brush, Moment now) {
    List<Critter> critters = now.course().critters();
    for (int i = 0; i < critters.size(); i++) {
      if (brush.sees(critters.get(i).range(), LONGEST_THREAD * Tile.SIZE)
          && !now.journey().isBeaten(i)) {
        draw(brush, now, critters.get(i));
      }
    }
  }

  /** Where it starts, in its first frame, and with no shots. */
  void drawAtRest(Brush brush, TileMap map, Critter critter) {
    Raster frame = sprites.enemy(critter.spec()).getFirst();
    body(brush, map, critter, frame, critter.home(), critter.facing(0) < 0);
  }

  private void draw(Brush brush, Moment now, Critter critter) {
    int tick = now.tick();
    Box box = now.blend(critter.at(tick - 1), critter.at(tick));
    List<Raster> strip = sprites.enemy(critter.spec());
    boolean mirrored = critter.facing(tick) < 0;
    Raster frame =
        switch (critter.spec().gait()) {
          case WALK, FLY, HANG -> Sprites.looped(strip, tick / 7.0);
          case HOP, SHOOT -> Sprites.once(strip, beatFrame(critter, tick));
        };
    body(brush, now.map(), critter, frame, box, mirrored);
    List<Box> earlier = critter.shots(tick - 1);
    for (Box shot : critter.shots(tick)) {
      Box before = earlier.stream().filter(shot::overlaps).findFirst().orElse(shot);
      Box shown = now.blend(before, shot);
      brush.centred(
          sprites.looped("threat-pellet", tick / 5.0), shown.centreX(), shown.centreY(), mirrored);
    }
  }

  /**
   * A hopper's frames are sit, crouch, leap and land; a shooter's are three of aiming, and fire.
   */
  private static int beatFrame(Critter critter, int tick) {
    double beat = critter.beatShare(tick);
    if (critter.spec().gait() == EnemySpec.Gait.SHOOT) {
      return beat < 0.08 ? 3 : (int) (beat * beat * 3);
    }
    if (beat < 0.68) {
      return beat < 0.45 ? 2 : 3;
    }
    return beat < 0.86 ? 0 : 1;
  }

  private static void body(
      Brush brush, TileMap map, Critter critter, Raster frame, Box box, boolean mirrored) {
    switch (critter.spec().gait()) {
      case WALK, HOP, SHOOT -> stand(brush, frame, box, mirrored);
      case FLY -> brush.centred(frame, box.centreX(), box.centreY(), mirrored);
      case HANG -> {
        int top = ceiling(map, box.centreX(), Math.min(box.y(), critter.home().y()));
        brush.fill(box.centreX(), top, 1, box.centreY() - top, THREAD);
        brush.centred(frame, box.centreX(), box.centreY(), false);
      }
    }
  }

  /** A pale rim sets it off from the bushes and machines that it passes. */
  private static void stand(Brush brush, Raster frame, Box box, boolean mirrored) {
    brush.silhouette(frame, box.centreX() - 1, box.bottom(), mirrored, RIM);
    brush.silhouette(frame, box.centreX() + 1, box.bottom(), mirrored, RIM);
    brush.silhouette(frame, box.centreX(), box.bottom() - 1, mirrored, RIM);
    brush.standing(frame, box.centreX(), box.bottom(), mirrored);
  }

  private static int ceiling(TileMap map, int x, int y) {
    int row = Tile.at(y);
    while (row > Tile.at(y) - LONGEST_THREAD && !map.at(Tile.at(x), row - 1).solid()) {
      row--;
    }
    return row * Tile.SIZE;
  }
}
