package muster.runtime.control;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** Finds and calls a class's main method by the rules of the {@code java} command. */
final class MainMethod {
  private MainMethod() {}

  /** The class's main method; null if it has none. */
  static @Nullable Method find(Class<?> type) {
    Method withArguments = find(type, String[].class);
    return withArguments == null ? find(type, new Class<?>[0]) : withArguments;
  }

  private static @Nullable Method find(Class<?> type, Class<?>... parameters) {
    try {
      return usable(type.getMethod("main", parameters));
    } catch (NoSuchMethodException notPublic) {
      return findDeclared(type, parameters);
    }
  }

  private static @Nullable Method findDeclared(@Nullable Class<?> type, Class<?>... parameters) {
    if (type == null) return null;
    try {
      return usable(type.getDeclaredMethod("main", parameters));
    } catch (NoSuchMethodException e) {
      return findDeclared(type.getSuperclass(), parameters);
    }
  }

  private static @Nullable Method usable(Method method) {
    boolean usable =
        method.getReturnType() == void.class && !Modifier.isPrivate(method.getModifiers());
    return usable ? method : null;
  }

  static void call(Class<?> type, Method main, String[] arguments)
      throws ReflectiveOperationException {
    Class.forName(type.getName(), true, type.getClassLoader());
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    // A public method of a class in the JDK is callable without being opened.
    main.trySetAccessible();
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
  }
}
