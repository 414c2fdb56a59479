package muster.engine.cluster;

import org.jspecify.annotations.Nullable;

/**
 * A host's SSH settings. What is null is left to the user's SSH configuration.
 *
 * @param address what to connect to, where that is not the host's name
 * @param key a private key's file, absolute or starting with {@code ~/}
 * @param jump as ssh's ProxyJump
 * @param java the path of a Java 25 on the host
 */
public record Login(
    @Nullable String address,
    @Nullable String user,
    @Nullable Integer port,
    @Nullable String key,
    @Nullable String jump,
    @Nullable String java) {
  public static final Login DEFAULT = new Login(null, null, null, null, null, null);

  /** With the user and the port replaced where they are given. */
  public Login with(@Nullable String otherUser, @Nullable Integer otherPort) {
    return new Login(
        address,
        otherUser == null ? user : otherUser,
        otherPort == null ? port : otherPort,
        key,
        jump,
        java);
  }

  /** With the address, the user and the port taken from another where they are unset. */
  public Login filledFrom(Login other) {
    return new Login(
            address == null ? other.address : address, other.user, other.port, key, jump, java)
        .with(user, port);
  }

  public Login withAddress(@Nullable String other) {
    return new Login(other, user, port, key, jump, java);
  }

  public Login withUser(@Nullable String other) {
    return new Login(address, other, port, key, jump, java);
  }

  public Login withPort(@Nullable Integer other) {
    return new Login(address, user, other, key, jump, java);
  }

  public Login withKey(@Nullable String other) {
    return new Login(address, user, port, other, jump, java);
  }

  public Login withJump(@Nullable String other) {
    return new Login(address, user, port, key, other, java);
  }

  public Login withJava(@Nullable String other) {
    return new Login(address, user, port, key, jump, other);
  }

  /** Whether it says where or as whom to log in, which only SSH can honour. */
  public boolean needsSsh() {
    return address != null || user != null || port != null || jump != null;
  }
}
