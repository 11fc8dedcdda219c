import * as vscode from 'vscode';

export const isDiscreet = () => vscode.workspace.getConfiguration('zhihu').get('discreet') === true;
