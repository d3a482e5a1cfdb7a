export { PageViewer, type PageViewerProps } from './page-viewer.tsx'
