const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z';

export const GLOBE = `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`;
export const MOON = 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z';
export const FOUR_SQUARES = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const CONTRAST = `${RING}v18m0-13.5h7M12 12h9m-9 4.5h7`;
export const SPEAKER = 'M4 9v6h4l5 4V5L8 9zm12.5 0a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12';
export const VIBRATING_PHONE = 'M8 4h8v16H8zM4 8v8m16-8v8';
export const FAST_FORWARD = 'm4 6 7 6-7 6zm9 0 7 6-7 6z';
