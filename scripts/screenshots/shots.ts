export const widths = [390, 1440] as const;

export const fileOf = (route: string, width: number): string =>
  `${encodeURIComponent(route)}@${width}.png`;

export const routeOf = (file: string): string => decodeURIComponent(file.replace(/@\d+\.png$/, ''));
