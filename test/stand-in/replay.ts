export function installReplay() {}
