package toybench.games.mousehouse.view.props;

import org.jspecify.annotations.Nullable;
import toybench.engine.model.Model;
import toybench.engine.space.Vec3;
import toybench.games.mousehouse.rules.spec.Kind;
import toybench.games.mousehouse.rules.spec.Piece;

/** How a kind of piece is made, and its colour when it is given none. */
record Design(Maker maker, Piece.Paint usual) {
  /** Draws a thing that fills a box, with a main colour given as RGB. */
  @FunctionalInterface
  interface Maker {
    void draw(Sketch sketch, Box box, int paint);
  }

  static final Design SHUT_TRAP = new Design(Hazards::shutTrap, Piece.Paint.RED);

  static Design of(Kind kind) {
    return switch (kind) {
      case START -> new Design(Prizes::start, Piece.Paint.RED);
      case CHECKPOINT -> new Design(Prizes::checkpoint, Piece.Paint.BLUE);
      case CHEESE -> new Design(Prizes::cheese, Piece.Paint.YELLOW);
      case GOLDEN_CHEESE -> new Design(Prizes::goldenCheese, Piece.Paint.YELLOW);
      case TOASTER -> new Design(Hazards::toaster, Piece.Paint.TEAL);
      case TRAP -> new Design(Hazards::trap, Piece.Paint.RED);
      case ROLLING_PIN -> new Design(Hazards::rollingPin, Piece.Paint.RED);
      case BUTTER -> new Design(Hazards::butter, Piece.Paint.YELLOW);
      case COUNTER -> new Design(Cabinets::counter, Piece.Paint.RED);
      case CUPBOARD -> new Design(Cabinets::cupboard, Piece.Paint.RED);
      case DRAWER -> new Design(Cabinets::drawer, Piece.Paint.RED);
      case DRESSER -> new Design(Cabinets::dresser, Piece.Paint.RED);
      case FRIDGE -> new Design(Appliances::fridge, Piece.Paint.RED);
      case COOKER -> new Design(Appliances::cooker, Piece.Paint.RED);
      case SHELF -> new Design(Cabinets::shelf, Piece.Paint.RED);
      case TABLE -> new Design(Seats::table, Piece.Paint.RED);
      case CHAIR -> new Design(Seats::chair, Piece.Paint.RED);
      case STOOL -> new Design(Seats::stool, Piece.Paint.RED);
      case SOFA -> new Design(Seats::sofa, Piece.Paint.RED);
      case BOOKCASE -> new Design(Cabinets::bookcase, Piece.Paint.RED);
      case BED -> new Design(Seats::bed, Piece.Paint.RED);
      case WARDROBE -> new Design(Cabinets::wardrobe, Piece.Paint.RED);
      case TELEVISION -> new Design(Appliances::television, Piece.Paint.RED);
      case LAMP -> new Design(Appliances::lamp, Piece.Paint.RED);
      case CLOCK -> new Design(Appliances::clock, Piece.Paint.RED);
      case CEREAL -> new Design(Groceries::cereal, Piece.Paint.BLUE);
      case MUG -> new Design(Crockery::mug, Piece.Paint.BLUE);
      case TIN -> new Design(Crockery::tin, Piece.Paint.GREEN);
      case JAR -> new Design(Crockery::jar, Piece.Paint.PURPLE);
      case PLATES -> new Design(Crockery::plates, Piece.Paint.BLUE);
      case POT -> new Design(Crockery::pot, Piece.Paint.RED);
      case CAKE -> new Design(Groceries::cake, Piece.Paint.PINK);
      case SPONGE -> new Design(Groceries::sponge, Piece.Paint.YELLOW);
      case BOARD -> new Design(Groceries::board, Piece.Paint.WOOD);
      case LOAF -> new Design(Groceries::loaf, Piece.Paint.WOOD);
      case BOOK -> new Design(Clutter::book, Piece.Paint.BLUE);
      case BOOKS -> new Design(Clutter::books, Piece.Paint.RED);
      case CUSHION -> new Design(Clutter::cushion, Piece.Paint.PURPLE);
      case PARCEL -> new Design(Clutter::parcel, Piece.Paint.GREEN);
      case FLOWERPOT -> new Design(Crockery::flowerpot, Piece.Paint.ORANGE);
      case SPEAKER -> new Design(Appliances::speaker, Piece.Paint.RED);
      case RULER -> new Design(Clutter::ruler, Piece.Paint.YELLOW);
      case TOY_BLOCK -> new Design(Toys::block, Piece.Paint.BLUE);
      case BRICK -> new Design(Toys::brick, Piece.Paint.RED);
      case DRUM -> new Design(Toys::drum, Piece.Paint.RED);
      case DIE -> new Design(Toys::die, Piece.Paint.WHITE);
    };
  }

  Model make(Vec3 size, Piece.@Nullable Paint paint) {
    Sketch sketch = new Sketch();
    // Enough that white and cream sides are not grey.
    sketch.brighten(0.35);
    maker.draw(sketch, Box.of(size), Colours.of(paint == null ? usual : paint));
    return sketch.build();
  }
}
