import { useEditorContext } from "@graphiql/react";
import { useEffect } from "react";

/** Gives GraphiQL's editors names, lets the keyboard scroll them, and lets Tab leave them. */
export function AccessibleEditors(): null {
  const { queryEditor, variableEditor, headerEditor, responseEditor } = useEditorContext({
    nonNull: true,
  });
  useEffect(() => {
    const editors = {
      Operation: queryEditor,
      Variables: variableEditor,
      Headers: headerEditor,
      Response: responseEditor,
    };
    for (const [name, editor] of Object.entries(editors)) {
      editor?.setOption("screenReaderLabel", name);
      editor?.addKeyMap({ Tab: false, "Shift-Tab": false });
      editor?.getScrollerElement().setAttribute("tabindex", "0");
    }
  }, [queryEditor, variableEditor, headerEditor, responseEditor]);
  return null;
}
