package toybench.games.mousehouse.rules.spec;

import java.util.Locale;
import toybench.engine.space.Vec3;

/** What a piece is, with its usual width, height and depth. */
public enum Kind {
  START(Group.RACE, Build.NONE, 2, 1, 2),
  CHECKPOINT(Group.RACE, Build.NONE, 1.5, 3, 1.5),
  CHEESE(Group.RACE, Build.NONE, 1.2, 1.4, 1.2),
  GOLDEN_CHEESE(Group.RACE, Build.NONE, 3, 3, 3),

  TOASTER(Group.HAZARD, Build.BLOCK, 5, 2.5, 3.5),
  TRAP(Group.HAZARD, Build.NONE, 1.8, 0.4, 3),
  ROLLING_PIN(Group.HAZARD, Build.NONE, 7, 1.4, 1.4),
  BUTTER(Group.HAZARD, Build.BLOCK, 8, 0.3, 4),

  COUNTER(Group.FURNITURE, Build.BLOCK, 30, 18, 13),
  CUPBOARD(Group.FURNITURE, Build.BLOCK, 16, 12, 7),
  DRAWER(Group.FURNITURE, Build.BLOCK, 7, 2.2, 5),
  DRESSER(Group.FURNITURE, Build.BLOCK, 20, 18, 10),
  FRIDGE(Group.FURNITURE, Build.BLOCK, 16, 42, 14),
  COOKER(Group.FURNITURE, Build.BLOCK, 14, 18, 13),
  SHELF(Group.FURNITURE, Build.BLOCK, 12, 0.6, 4.5),
  TABLE(Group.FURNITURE, Build.TABLE, 28, 15, 18),
  CHAIR(Group.FURNITURE, Build.CHAIR, 9, 18, 9),
  STOOL(Group.FURNITURE, Build.PEDESTAL, 7, 8, 7),
  SOFA(Group.FURNITURE, Build.SOFA, 40, 16, 16),
  BOOKCASE(Group.FURNITURE, Build.CASE, 20, 40, 7),
  BED(Group.FURNITURE, Build.BED, 22, 16, 40),
  WARDROBE(Group.FURNITURE, Build.BLOCK, 22, 42, 12),
  TELEVISION(Group.FURNITURE, Build.BLOCK, 16, 12, 7),
  LAMP(Group.FURNITURE, Build.LAMP, 7, 12, 7),
  CLOCK(Group.FURNITURE, Build.BLOCK, 9, 42, 7),

  CEREAL(Group.KITCHEN, Build.BLOCK, 4.5, 6, 2.5),
  MUG(Group.KITCHEN, Build.ROUND, 3, 2.5, 3),
  TIN(Group.KITCHEN, Build.ROUND, 3, 2.5, 3),
  JAR(Group.KITCHEN, Build.ROUND, 3.5, 4.5, 3.5),
  PLATES(Group.KITCHEN, Build.ROUND, 6, 2, 6),
  POT(Group.KITCHEN, Build.ROUND, 6, 4, 6),
  CAKE(Group.KITCHEN, Build.ROUND, 6, 2.5, 6),
  SPONGE(Group.KITCHEN, Build.BLOCK, 4, 1.2, 2.6),
  BOARD(Group.KITCHEN, Build.BLOCK, 12, 0.5, 5),
  LOAF(Group.KITCHEN, Build.BLOCK, 7, 2.5, 3.2),

  BOOK(Group.THINGS, Build.BLOCK, 5, 1.2, 4),
  BOOKS(Group.THINGS, Build.BLOCK, 5, 5, 4),
  CUSHION(Group.THINGS, Build.BLOCK, 7, 2, 7),
  PARCEL(Group.THINGS, Build.BLOCK, 5, 4.5, 5),
  FLOWERPOT(Group.THINGS, Build.ROUND, 4.5, 4, 4.5),
  SPEAKER(Group.THINGS, Build.BLOCK, 5, 8, 4.5),
  RULER(Group.THINGS, Build.BLOCK, 14, 0.3, 1.8),
  TOY_BLOCK(Group.THINGS, Build.BLOCK, 2.5, 2.5, 2.5),
  BRICK(Group.THINGS, Build.BLOCK, 5, 2, 2.5),
  DRUM(Group.THINGS, Build.ROUND, 6, 4, 6),
  DIE(Group.THINGS, Build.BLOCK, 2.5, 2.5, 2.5);

  /** The sorts of piece. */
  public enum Group {
    RACE,
    HAZARD,
    FURNITURE,
    KITCHEN,
    THINGS
  }

  private final Group group;
  private final Build build;
  private final double width;
  private final double height;
  private final double depth;

  Kind(Group group, Build build, double width, double height, double depth) {
    this.group = group;
    this.build = build;
    this.width = width;
    this.height = height;
    this.depth = depth;
  }

  public Group group() {
    return group;
  }

  public Build build() {
    return build;
  }

  public Vec3 usualSize() {
    return new Vec3(width, height, depth);
  }

  public boolean resizable() {
    return group != Group.RACE;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
