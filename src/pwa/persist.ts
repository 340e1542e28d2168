/**
 * Asks the browser not to clear the saves when space runs short, and answers whether it has promised.
 * Firefox puts the question to the player, so ask once there is something worth keeping.
 */
export async function requestPersistence(): Promise<boolean> {
  // The call is missing over plain HTTP and in some builds of WebKit.
  return (await navigator.storage?.persist?.()) ?? false;
}
