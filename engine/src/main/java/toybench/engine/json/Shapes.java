package toybench.engine.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Derives the {@link Shape} of a record from its components and their annotations. */
public final class Shapes {
  private Shapes() {}

  public static Shape.Fields of(Class<?> recordType) {
    List<Shape.Field> fields = new ArrayList<>();
    for (RecordComponent component : recordType.getRecordComponents()) {
      boolean optional = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
      Shape shape = of(component.getGenericType(), component);
      fields.add(new Shape.Field(component.getName(), shape, optional));
    }
    return new Shape.Fields(List.copyOf(fields));
  }

  private static Shape of(Type type, RecordComponent component) {
    return switch (type) {
      case ParameterizedType list when list.getRawType() == List.class ->
          new Shape.Items(of(list.getActualTypeArguments()[0], component));
      case ParameterizedType map when map.getRawType() == SortedMap.class ->
          new Shape.Entries(of(map.getActualTypeArguments()[1], component));
      case Class<?> plain -> ofClass(plain, component);
      default -> throw unsupported(component);
    };
  }

  private static Shape ofClass(Class<?> type, RecordComponent component) {
    if (type.isRecord()) {
      return of(type);
    }
    if (type.isEnum()) {
      return new Shape.Choice(Stream.of(type.getEnumConstants()).map(Object::toString).toList());
    }
    if (type == String.class) {
      return new Shape.Words(component.isAnnotationPresent(AssetPath.class));
    }
    if (type == boolean.class || type == Boolean.class) {
      return new Shape.Flag();
    }
    if (type == JsonNode.class) {
      return new Shape.Anything();
    }
    boolean whole = type == int.class || type == Integer.class || type == long.class;
    Range range = component.getAnnotation(Range.class);
    if (range == null || !(whole || type == double.class || type == Double.class)) {
      throw unsupported(component);
    }
    return new Shape.Numeric(
        whole, range.min(), range.max(), range.unit(), range.help(), range.nextRun());
  }

  private static IllegalArgumentException unsupported(RecordComponent component) {
    return new IllegalArgumentException(
        component.getDeclaringRecord().getName()
            + "."
            + component.getName()
            + " is not a type that documents hold, or is a number without @Range");
  }
}
