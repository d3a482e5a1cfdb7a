export { PageViewer, type PageViewerProps } from './page-viewer.tsx'
export { UnlistedPage } from './unlisted-page.tsx'
