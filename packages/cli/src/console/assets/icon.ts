/** Three requests, with pauses between them. */
export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#0f766e"/>
<path d="M9 11v10M16 11v10M23 11v10" stroke="#fff" stroke-width="3.2" stroke-linecap="round"/>
</svg>`;
