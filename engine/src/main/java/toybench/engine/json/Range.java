package toybench.engine.json;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a number in a document. Validation, the JSON Schemas, {@code --set} and the tuner all
 * work from this one declaration.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Range {
  double min();

  double max();

  String unit() default "";

  String help();

  /** Whether the number only shapes the start of a run, so that a change waits for the next. */
  boolean nextRun() default false;
}
