package toybench.engine.model.fit;

/** What a model may cost to draw, by how large it is seen and how many of it there are. */
public enum Allowance {
  /** One of a kind, and seen close up. */
  HERO(12_000, 1024, 8),
  /** A handful at a time. */
  WEAPON(2_500, 512, 2),
  /** A crowd. */
  ENEMY(1_800, 512, 2),
  /** Large, and standing still. */
  SCENERY(20_000, 2048, 8);

  private final int triangles;
  private final int textureSide;
  private final int surfaces;

  Allowance(int triangles, int textureSide, int surfaces) {
    this.triangles = triangles;
    this.textureSide = textureSide;
    this.surfaces = surfaces;
  }

  public int triangles() {
    return triangles;
  }

  /** In pixels. */
  public int textureSide() {
    return textureSide;
  }

  /** Each surface is a draw call. */
  public int surfaces() {
    return surfaces;
  }
}
