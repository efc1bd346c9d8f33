package toybench.editors.circuit.edit;

import toybench.engine.json.Shape;
import toybench.games.circuitpuzzle.rules.spec.LevelSpec;

/** What a level's records declare about their values. */
public final class Declared {
  public static final Shape.Fields LEVEL = LevelSpec.KIND.type().shape();
  public static final Shape.Fields PAR = (Shape.Fields) LEVEL.field("par").shape();
  public static final Shape.Fields PART = itemOf("parts");
  public static final Shape.Fields WIRE = itemOf("wires");
  public static final Shape.Fields WALL = itemOf("walls");
  public static final Shape.Fields STOCK = itemOf("stock");
  public static final Shape.Fields MOVER = itemOf("movers");

  private Declared() {}

  public static Shape.Numeric range(Shape.Fields of, String key) {
    return (Shape.Numeric) of.field(key).shape();
  }

  private static Shape.Fields itemOf(String list) {
    return (Shape.Fields) ((Shape.Items) LEVEL.field(list).shape()).item();
  }
}
