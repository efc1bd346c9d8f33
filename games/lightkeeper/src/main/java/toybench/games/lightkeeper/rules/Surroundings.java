package toybench.games.lightkeeper.rules;

import java.util.List;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec;
import toybench.games.lightkeeper.rules.spec.Tile;

/**
 * What the level does to the hero where it now is: pickups, spikes, belts, winds, traps and doors.
 */
record Surroundings(Terrain terrain, Log log, Hero hero, Vitality vitality) {
  /** Spikes and springs fill only this much of their tile, and spare its two ends. */
  private static final int THICKNESS = 5;

  private static final int SPARED = 2;

  /** A checkpoint is also passed by jumping over it, up to this many tiles. */
  private static final int CHECKPOINT_HEIGHT = 5;

  /** Before the hero moves: what it stands on, and the air round it. */
  void carry() {
    Box box = hero.box();
    if (hero.grounded()) {
      standOn(box);
    }
    List<Course.Wind> winds = terrain.course().winds();
    for (int i = 0; i < winds.size(); i++) {
      Course.Wind wind = winds.get(i);
      if (wind.box().overlaps(box) && wind.cycle().isOn(terrain.tick())) {
        vitality.blow(wind.push());
        if (wind.lift() > 0) {
          hero.lift(wind.lift());
        }
      }
    }
  }

  /** After it has moved: what it touches. */
  void touch() {
    Box box = hero.box();
    for (int column = Tile.at(box.x()); column <= Tile.at(box.right() - 1); column++) {
      for (int row = Tile.at(box.y()); row <= Tile.at(box.bottom() - 1); row++) {
        touchTile(column, row, box);
      }
      passCheckpoint(column, Tile.at(box.bottom() - 1));
    }
    tryDoors(box);
    List<Course.Trap> traps = terrain.course().traps();
    for (int i = 0; i < traps.size(); i++) {
      Course.Trap trap = traps.get(i);
      if (trap.box().overlaps(box.grown(-SPARED)) && trap.cycle().isOn(terrain.tick())) {
        vitality.fall();
      }
    }
    // It is out before it is wholly below the map, where it could pass under any wall.
    if (box.centreY() > terrain.course().map().rows() * Tile.SIZE) {
      vitality.fall();
    }
  }

  private void standOn(Box box) {
    int row = Tile.at(box.bottom());
    int belt = 0;
    for (int column = Tile.at(box.x());
        box.bottom() % Tile.SIZE == 0 && column <= Tile.at(box.right() - 1);
        column++) {
      Tile tile = terrain.tileAt(column, row);
      belt += tile == Tile.BELT_RIGHT ? 1 : 0;
      belt -= tile == Tile.BELT_LEFT ? 1 : 0;
      if (tile == Tile.CRUMBLING && terrain.crumbled(column, row) == 0) {
        terrain.startCrumbling(column, row);
        log.add(Happening.Kind.CRUMBLING, tileBox(column, row));
      }
    }
    if (belt != 0) {
      vitality.blow(Integer.signum(belt) * terrain.course().tuning().world().belt());
    }
  }

  private void touchTile(int column, int row, Box box) {
    Tile tile = terrain.tileAt(column, row);
    switch (tile) {
      case COIN -> {
        vitality.earn(1);
        take(Happening.Kind.COIN, column, row);
      }
      case SECRET -> take(Happening.Kind.SECRET, column, row);
      case HEART -> {
        if (vitality.heal()) {
          take(Happening.Kind.HEART, column, row);
        }
      }
      case GLIMMER -> {
        // A dash that starts in a glimmer gets nothing from it, or each would give two.
        boolean leaving = hero.dashing() && tileBox(column, row).overlaps(hero.before());
        if (!leaving && hero.recharge()) {
          log.add(Happening.Kind.RECHARGED, tileBox(column, row));
        }
      }
      case SPRING -> {
        if (hero.speedY() >= 0 && edge(tile, column, row).overlaps(box)) {
          hero.launch(terrain.course().tuning().world().spring(), false);
          log.add(Happening.Kind.SPRUNG, tileBox(column, row));
        }
      }
      case SPIKES_UP, SPIKES_DOWN, SPIKES_LEFT, SPIKES_RIGHT -> {
        if (edge(tile, column, row).overlaps(box)) {
          vitality.fall();
        }
      }
      default -> {}
    }
  }

  private void passCheckpoint(int column, int feetRow) {
    for (int row = feetRow; row < feetRow + CHECKPOINT_HEIGHT; row++) {
      Tile tile = terrain.course().map().at(column, row);
      if (tile.solid()) {
        return;
      }
      if (tile == Tile.CHECKPOINT
          && !vitality.out()
          && vitality.reach(new LevelSpec.Point(column, row))) {
        log.add(Happening.Kind.CHECKPOINT, tileBox(column, row));
      }
    }
  }

  private void tryDoors(Box box) {
    List<Course.Door> doors = terrain.course().doors();
    for (int i = 0; i < doors.size(); i++) {
      Course.Door door = doors.get(i);
      if (!door.box().overlaps(box.grown(1)) || terrain.isOpen(i)) {
        continue;
      }
      if (vitality.coins() >= door.price()) {
        vitality.earn(-door.price());
        terrain.open(i);
        log.add(Happening.Kind.DOOR_OPENED, door.box());
      } else if (!door.box().overlaps(hero.before().grown(1))) {
        log.add(Happening.Kind.DOOR_LOCKED, door.box());
      }
    }
  }

  private void take(Happening.Kind kind, int column, int row) {
    terrain.remove(column, row);
    log.add(kind, tileBox(column, row));
  }

  /** The part of a tile that spikes or a spring fill. */
  private static Box edge(Tile tile, int column, int row) {
    Box whole = tileBox(column, row);
    int length = Tile.SIZE - 2 * SPARED;
    return switch (tile) {
      case SPIKES_DOWN -> new Box(whole.x() + SPARED, whole.y(), length, THICKNESS);
      case SPIKES_LEFT -> new Box(whole.right() - THICKNESS, whole.y() + SPARED, THICKNESS, length);
      case SPIKES_RIGHT -> new Box(whole.x(), whole.y() + SPARED, THICKNESS, length);
      default -> new Box(whole.x() + SPARED, whole.bottom() - THICKNESS, length, THICKNESS);
    };
  }

  private static Box tileBox(int column, int row) {
    return new Box(column * Tile.SIZE, row * Tile.SIZE, Tile.SIZE, Tile.SIZE);
  }
}
