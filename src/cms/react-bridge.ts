import { createElement, type ComponentType } from 'react';
import { createRoot, type Root } from 'react-dom/client';

declare global {
  /** Sveltia's own React. */
  interface Window {
    h(type: unknown, props?: object, ...children: unknown[]): unknown;
    createClass<Self>(methods: ThisType<Self> & object): never;
  }
}

interface Host<Props> {
  props: Props;
  element: HTMLElement;
  root: Root;
  componentDidUpdate(): void;
}

/** Sveltia has React 19 and the site has 18, so each of our components gets a root of its own. */
export function inOwnRoot<Props extends object>(
  Component: ComponentType<Props>,
  given: Partial<NoInfer<Props>>,
): never {
  return window.createClass<Host<Props>>({
    componentDidMount() {
      this.root = createRoot(this.element);
      this.componentDidUpdate();
    },
    componentDidUpdate() {
      this.root.render(createElement(Component, { ...this.props, ...given }));
    },
    componentWillUnmount() {
      this.root.unmount();
    },
    render() {
      return window.h('div', { ref: (element: HTMLElement) => void (this.element = element) });
    },
  });
}
