package toybench.editors.lab.study;

import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import toybench.engine.balance.Lab;

/** One question that the lab answers, with a result of type {@code R}. */
public interface Study<R> {
  /**
   * Work for the engine's lab.
   *
   * @param work runs on another thread, so it touches nothing that the screen can change
   */
  record Job<R>(Function<Lab, R> work, Function<R, Node> view, Function<R, String> csv) {}

  /** Names its words, its controls and its CSV file. */
  String id();

  /** Its own choices, made afresh. */
  Node controls();

  /** All that a result depends on. It is out of date once this no longer equals what it was. */
  Record question();

  /** The key of the words that say what to do, while there is no result. */
  default String nextStep() {
    return "lab." + id() + ".how";
  }

  /** Why it cannot be run for this game, if so. */
  default Optional<String> obstacle() {
    return Optional.empty();
  }

  /**
   * The job for the choices of the moment.
   *
   * @throws BadInputException if a setting lacks the level or an option
   */
  Job<R> job();
}
